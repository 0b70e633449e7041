using System;

class Queens {
  const int N = 8;
  // How many queens attack each square.
  static int[,] attacks = new int[N, N];
  static int[] queens = new int[N];

  static int Solve(int row) {
    if (row == N) {
      Console.WriteLine(string.Join(" ", queens));
      return 1;
    }
    int found = 0;
    for (int col = 0; col < N; col++) {
      if (attacks[row, col] > 0) continue;
      queens[row] = col;
      Mark(row, col, +1);
      found += Solve(row + 1);
      Mark(row, col, -1);
    }
    return found;
  }

  // Adds to each square that a queen here attacks.
  static void Mark(int row, int col, int change) {
    for (int r = 0; r < N; r++)
      for (int c = 0; c < N; c++) {
        int down = Math.Abs(r - row);
        int across = Math.Abs(c - col);
        if (down + across == 0) continue;
        if (down == 0 || across == 0 || down == across)
          attacks[r, c] += change;
      }
  }

  static void Main() {
    Console.WriteLine(Solve(0) + " solutions");
  }
}
