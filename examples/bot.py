"""A Greed bot that takes the best keep, and banks from 350 points."""
import json
import sys

for line in sys.stdin:
    state = json.loads(line)

    def sensible(move):
        if not move["banks"]:
            return move["move"] != "take"  # decline another player's turn
        total = state["turn"]["points"] + move["points"]
        return move["wins"] or (total >= 350 and not move["loses"])

    best = max(filter(sensible, state["moves"]),
               key=lambda m: (m["wins"], m["points"], m["diceLeft"], m["banks"]))
    print(best["move"], flush=True)
