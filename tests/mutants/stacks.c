// Columns as stacks from 1, passed by value; runs measured to their end; a table of hashes.
#define SIDE 10
#define PLACES (1 << 20)
#define BASE 1000003
#define MODULUS 18446744073709551557u
#define X 0
#define Y 1
#define G 2
typedef struct { char height[SIDE], cell[SIDE][SIDE]; } State;
int n, answer[SIDE][SIDE];
unsigned long long table[PLACES];

int at(State *s, int x, int y) {
  return y <= s->height[x] ? s->cell[x][y] : 0;
}

int clear(State *s) {
  char gone[SIDE][SIDE] = {};
  int any = 0;
  for (int x = 1; x <= 5; x++)
    for (int y = 1; y <= s->height[x]; y++) {
      int right = x, up = y;
      while (right < 5 && at(s, right + 1, y) == s->cell[x][y])
        right++;
      while (at(s, x, up + 1) == s->cell[x][y])
        up++;
      if (right - x >= 2)
        for (int i = x; i <= right; i++)
          any = gone[i][y] = 1;
      if (up - y >= 2)
        for (int i = y; i <= up; i++)
          any = gone[x][i] = 1;
    }
  for (int x = 1; any && x <= 5; x++) {
    int kept = 0;
    for (int y = 1; y <= s->height[x]; y++)
      if (!gone[x][y])
        s->cell[x][++kept] = s->cell[x][y];
    s->height[x] = kept;
  }
  return any;
}

State play(State s, int x, int y, int to) {
  int moved = s.cell[x][y];
  if (y <= s.height[to]) {
    s.cell[x][y] = s.cell[to][y];
    s.cell[to][y] = moved;
  } else {
    s.cell[to][++s.height[to]] = moved;
    while (y < s.height[x])
      s.cell[x][y] = s.cell[x][y + 1], y++;
    s.height[x]--;
  }
  while (clear(&s)) {}
  return s;
}

int is_new(State *s, int depth) {
  unsigned long long hash = depth;
  for (int x = 1; x <= 5; x++)
    for (int y = 1; y <= 7; y++)
      hash = hash * BASE + at(s, x, y);
  hash %= MODULUS;
  if (table[hash % PLACES] == hash)
    return 0;
  table[hash % PLACES] = hash;
  return 1;
}

int search(State s, int depth) {
  int blocks = 0;
  for (int x = 1; x <= 5; x++)
    blocks += s.height[x];
  if (depth > n)
    return blocks == 0;
  if (blocks < 3 || !is_new(&s, depth))
    return 0;
  for (int x = 1; x <= 5; x++)
    for (int y = 1; y <= s.height[x]; y++) {
      answer[depth][X] = x - 1, answer[depth][Y] = y - 1;
      answer[depth][G] = 1;
      if (x < 5 && search(play(s, x, y, x + 1), depth + 1))
        return 1;
      answer[depth][G] = -1;
      if (x > 1 && y > s.height[x - 1] && search(play(s, x, y, x - 1), depth + 1))
        return 1;
    }
  return 0;
}

int main(void) {
  State s = {};
  int colour;
  scanf("%d", &n);
  for (int x = 1; x <= 5; x++)
    while (scanf("%d", &colour) > 0 && colour)
      s.cell[x][++s.height[x]] = colour;
  if (search(s, 1))
    for (int i = 1; i <= n; i++)
      printf("%d %d %d\n", answer[i][X], answer[i][Y], answer[i][G]);
  else
    puts("-1");
}
