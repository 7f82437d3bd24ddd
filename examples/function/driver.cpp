#include <cstdio>

int last(int n, int k);

int main() {
  int n, k;
  if (std::scanf("%d %d", &n, &k) != 2) return 1;
  std::printf("%d\n", last(n, k));
}
