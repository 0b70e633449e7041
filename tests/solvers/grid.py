"""A solver that marks attacked squares on a grid, or tries every square, and prints grids. Usage: grid.py BUG N boards|count|log"""
import sys

bug, n, output = sys.argv[1], int(sys.argv[2]), sys.argv[3]
attacks = [[0] * n for _ in range(n)]
board = [["."] * n for _ in range(n)]


def mark(row, col, change):
    for r in range(n):
        for c in range(n):
            if r == row or c == col or abs(r - row) == abs(c - col):
                attacks[r][c] = change > 0 if bug == "undoes-too-much" else attacks[r][c] + change


def show():
    print("\n".join(" ".join(row) for row in board), end="\n\n")


def solve(placed):
    if placed == n:
        if output == "boards":
            show()
        return 1
    total = 0
    for row in range(n) if bug == "any-order" else [placed]:
        for col in range(n):
            if not attacks[row][col]:
                board[row][col] = "Q"
                if output == "log":
                    show()
                mark(row, col, 1)
                total += solve(placed + 1)
                mark(row, col, -1)
                board[row][col] = "."
    return total


total = solve(0)
if output != "boards":
    print(f"{n}-queens has {total} solutions")
