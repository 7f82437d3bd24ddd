#include <stdio.h>

char gone[1000];

int main(void) {
  int cases, n, k;
  if (scanf("%d", &cases) != 1) return 0;
  while (cases-- && scanf("%d %d", &n, &k) == 2) {
    for (int seat = 1; seat <= n; seat++) gone[seat] = 0;
    printf("Out:");
    for (int left = n, at = 0; left > 0; left--) {
      for (int count = (k - 1) % left + 1; count > 0; count -= !gone[at]) at = at % n + 1;
      gone[at] = 1;
      printf(left == 1 ? "\nWinner: %d\n" : left == n ? " %d" : ", %d", at);
    }
  }
  return 0;
}
