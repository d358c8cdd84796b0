"""A Greed bot that takes the best keep, and banks from 350 points."""
import json
import sys

def choose(state):
    moves = {move["move"]: move for move in state["moves"]}
    if "fresh" in moves:  # another player's turn is on offer
        return "fresh"
    best = state["moves"][0]  # the best keep comes first
    bank = moves.get(best["move"].replace("keep", "bank"))
    enough = state["turn"]["points"] + best["points"] >= 350
    usual = bank if enough and bank and not bank["loses"] else best
    return next((move for move in state["moves"] if move["wins"]), usual)["move"]

for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
