// Rows first in an array with no room to spare, runs found from their middle, blocks that sink a
// row at a time, counts kept up to date, and numbers read by character.
#define ROWS 7
#define COLUMNS 5
#define MANY 16
struct { int above[MANY], cell[ROWS][COLUMNS], below[MANY], count[MANY]; } now;
int left, made, moves[MANY];

int number(void) {
  int c = getchar(), value = 0;
  while (c < '0')
    c = getchar();
  while (c >= '0')
    value = value * 10 + c - '0', c = getchar();
  return value;
}

int sink(void) {
  int sank = 0;
  for (int r = 1; r < 7; r++)
    for (int c = 0; c < 5; c++)
      if (now.cell[r][c] && !now.cell[r - 1][c]) {
        now.cell[r - 1][c] = now.cell[r][c];
        now.cell[r][c] = 0;
        sank = 1;
      }
  return sank;
}

int same(int r, int c, int colour) {
  return r >= 0 && r <= 6 && c >= 0 && c <= 4 && now.cell[r][c] == colour;
}

int middle(int r, int c, int dr, int dc, int colour) {
  return same(r, c, colour) && same(r - dr, c - dc, colour) && same(r + dr, c + dc, colour);
}

int erase(void) {
  int list[MANY * MANY], size = 0;
  for (int r = 0; r < 7; r++)
    for (int c = 0; c < 5; c++) {
      int colour = now.cell[r][c], hit = 0;
      for (int d = -1; colour && d <= 1; d++)
        hit |= middle(r + d, c, 1, 0, colour) || middle(r, c + d, 0, 1, colour);
      if (hit)
        list[size++] = r * COLUMNS + c;
    }
  for (int i = 0; i < size; i++) {
    now.count[now.cell[list[i] / COLUMNS][list[i] % COLUMNS]]--;
    now.cell[list[i] / COLUMNS][list[i] % COLUMNS] = 0;
  }
  return size;
}

int search(void);

int attempt(int r, int c, int g) {
  typeof(now) before = now;
  now.cell[r][c] = before.cell[r][c + g];
  now.cell[r][c + g] = before.cell[r][c];
  while (sink()) {}
  while (erase())
    while (sink()) {}
  left--;
  if (search()) {
    moves[made++] = (c * MANY + r) * MANY + g + 1;
    return 1;
  }
  left++;
  now = before;
  return 0;
}

int search(void) {
  int blocks = 0;
  for (int colour = 1; colour < 11; colour++) {
    if (now.count[colour] == 1 || now.count[colour] == 2)
      return 0;
    blocks += now.count[colour];
  }
  if (left == 0)
    return blocks == 0;
  for (int c = 0; c < 5; c++)
    for (int r = 0; r < 7 && now.cell[r][c]; r++) {
      if (c != 4 && attempt(r, c, 1))
        return 1;
      if (c != 0 && !now.cell[r][c - 1] && attempt(r, c, -1))
        return 1;
    }
  return 0;
}

int main(void) {
  left = number();
  for (int c = 0; c < 5; c++)
    for (int r = 0, colour; (colour = number()); r++) {
      now.cell[r][c] = colour;
      now.count[colour]++;
    }
  if (!search())
    puts("-1");
  while (made--)
    printf("%d %d %d\n", moves[made] / MANY / MANY, moves[made] / MANY % MANY, moves[made] % MANY - 1);
}
