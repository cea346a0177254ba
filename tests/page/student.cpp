// A right solution, written as contest code is. The tests break it by replacing pieces of its text.
#include <bits/stdc++.h>
using namespace std;
struct Board { int a[5][7]; };
int n, answer[5][3];

void settle(Board &b) {
  for (bool cleared = true; cleared;) {
    for (int x = 0; x < 5; x++) {
      int top = 0;
      for (int y = 0; y < 7; y++)
        if (b.a[x][y]) swap(b.a[x][top++], b.a[x][y]);
    }
    cleared = false;
    Board old = b;
    for (int x = 0; x < 5; x++)
      for (int y = 0; y < 7 && old.a[x][y]; y++) {
        int c = old.a[x][y];
        if (x < 3 && old.a[x + 1][y] == c && old.a[x + 2][y] == c)
          b.a[x][y] = b.a[x + 1][y] = b.a[x + 2][y] = 0, cleared = true;
        if (y < 5 && old.a[x][y + 1] == c && old.a[x][y + 2] == c)
          b.a[x][y] = b.a[x][y + 1] = b.a[x][y + 2] = 0, cleared = true;
      }
  }
}

set<string> failed;

bool search(const Board &b, int step) {
  int count[11] = {};
  string key(1, step);
  for (auto &column : b.a)
    for (int c : column) count[c]++, key += c;
  if (step == n) return count[0] == 35;
  for (int c = 1; c <= 10; c++)
    if (count[c] == 1 || count[c] == 2) return false;
  if (!failed.insert(key).second) return false;
  for (int x = 0; x < 5; x++)
    for (int y = 0; y < 7 && b.a[x][y]; y++)
      for (int g : {1, -1}) {
        if (x + g < 0 || x + g > 4 || (g < 0 && b.a[x + g][y])) continue;
        Board next = b;
        swap(next.a[x][y], next.a[x + g][y]);
        settle(next);
        answer[step][0] = x, answer[step][1] = y, answer[step][2] = g;
        if (search(next, step + 1)) return true;
      }
  return false;
}

int main() {
  freopen("mayan.in", "r", stdin);
  freopen("mayan.out", "w", stdout);
  Board b = {};
  scanf("%d", &n);
  for (register int x = 0; x < 5; x++)
    for (int y = 0, c; scanf("%d", &c), c; y++) b.a[x][y] = c;
  if (!search(b, 0)) return puts("-1"), 0;
  for (int i = 0; i < n; i++) printf("%d %d %d\n", answer[i][0], answer[i][1], answer[i][2]);
}
