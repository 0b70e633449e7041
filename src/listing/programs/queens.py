N = 8
queens = []  # the column of each row's queen

def solve(row):
    if row == N:
        print(queens)
        return 1
    found = 0
    for col in range(N):
        if attacked(row, col):
            continue
        queens.append(col)
        found += solve(row + 1)
        queens.pop()
    return found

def attacked(row, col):
    return any(
        c == col or abs(c - col) == row - r
        for r, c in enumerate(queens)
    )

print(solve(0), "solutions")
