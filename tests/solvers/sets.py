"""A solver with three sets that prints lists. Usage: sets.py BUG N boards|count|log"""
import sys

bug, n, output = sys.argv[1], int(sys.argv[2]), sys.argv[3]
cols, sums, differences, queens, found = set(), set(), set(), [], []


def solve(row):
    if row == n - (bug == "ends-a-row-early"):
        if bug != "never-stores":
            found.append(queens if bug == "not-copied" else queens.copy())
        return
    for col in range(n - (bug == "skips-a-column")):
        difference = abs(row - col) if bug == "abs-difference" else row - col
        if col in cols and bug != "no-column-test" or bug == "rejects-all":
            continue
        if bug != "no-diagonal-test" and (row + col in sums or difference in differences and bug != "one-diagonal"):
            continue
        if output == "log":
            print("place", row, col)
        if bug == "tests-itself":
            continue
        lines = [(cols, col), (sums, row + col), (differences, difference)]
        for marks, line in lines:
            marks.add(line)
        queens.append(col)
        solve(row + 1)
        queens.pop()
        if bug != "never-undone":
            for marks, line in lines:
                if bug != "partly-undone" or marks is not sums:
                    marks.discard(line)
        if bug == "gives-up-early" or bug == "stops-at-first" and found:
            return


for _ in range(1 + (bug == "state-survives")):
    solve(0)
print(len(found) if output == "count" else found)
