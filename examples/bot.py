"""A Greed bot that takes the best keep, and banks from 350 points."""
import json
import sys

def sensible(move, at_stake):
    if not move["banks"]:
        return move["move"] != "take"  # decline another player's turn
    enough = at_stake + move["points"] >= 350
    return move["wins"] or (enough and not move["loses"])

for line in sys.stdin:
    state = json.loads(line)
    moves = [m for m in state["moves"] if sensible(m, state["turn"]["points"])]
    best = max(moves, key=lambda m: (m["wins"], m["points"], m["diceLeft"], m["banks"]))
    print(best["move"], flush=True)
