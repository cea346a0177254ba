// One global board from 0, a table of marks, and a saved copy for each depth.
#define SIDE 12
int n, board[SIDE][SIDE], saved[SIDE][SIDE][SIDE], marked[SIDE][SIDE], count[SIDE];
int xs[SIDE], ys[SIDE], gs[SIDE];

void fall(void) {
  for (int x = 0; x < 5; x++) {
    int top = 0;
    for (int y = 0; y < 7; y++) {
      int colour = board[x][y];
      board[x][y] = 0;
      if (colour)
        board[x][top++] = colour;
    }
  }
}

int clear(void) {
  int found = 0;
  for (int x = 0; x < 3; x++)
    for (int y = 0; y < 7; y++)
      if (board[x][y] && board[x][y] == board[x + 1][y] && board[x][y] == board[x + 2][y])
        marked[x][y] = marked[x + 1][y] = marked[x + 2][y] = 1;
  for (int x = 0; x < 5; x++)
    for (int y = 0; y < 5; y++)
      if (board[x][y] && board[x][y] == board[x][y + 1] && board[x][y] == board[x][y + 2])
        marked[x][y] = marked[x][y + 1] = marked[x][y + 2] = 1;
  for (int x = 0; x < 5; x++)
    for (int y = 0; y < 7; y++)
      if (marked[x][y]) {
        board[x][y] = 0;
        marked[x][y] = 0;
        found = 1;
      }
  return found;
}

void copy(int to[SIDE][SIDE], int from[SIDE][SIDE]) {
  for (int x = 0; x < 5; x++)
    for (int y = 0; y < 7; y++)
      to[x][y] = from[x][y];
}

int hopeless(void) {
  memset(count, 0, sizeof count);
  for (int x = 0; x < 5; x++)
    for (int y = 0; y < 7; y++)
      count[board[x][y]]++;
  for (int colour = 1; colour <= 10; colour++)
    if (count[colour] > 0 && count[colour] < 3)
      return 1;
  return 0;
}

void search(int depth) {
  if (depth == n) {
    for (int x = 0; x < 5; x++)
      if (board[x][0])
        return;
    for (int i = 0; i < n; i++)
      printf("%d %d %d\n", xs[i], ys[i], gs[i]);
    exit(0);
  }
  if (hopeless())
    return;
  copy(saved[depth], board);
  for (int x = 0; x < 5; x++)
    for (int y = 0; y < 7; y++)
      for (int g = 1; g >= -1; g -= 2) {
        if (!board[x][y] || x + g < 0 || x + g > 4)
          continue;
        if (g < 0 && board[x + g][y])
          continue;
        int moved = board[x][y];
        board[x][y] = board[x + g][y];
        board[x + g][y] = moved;
        fall();
        while (clear())
          fall();
        xs[depth] = x, ys[depth] = y, gs[depth] = g;
        search(depth + 1);
        copy(board, saved[depth]);
      }
}

int main(void) {
  scanf("%d", &n);
  for (int x = 0; x < 5; x++)
    for (int y = 0; y < 8; y++) {
      scanf("%d", &board[x][y]);
      if (!board[x][y])
        break;
    }
  search(0);
  puts("-1");
}
