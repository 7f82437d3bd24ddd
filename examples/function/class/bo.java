class Circle {
  static int last(int n, int k) {
    return n == 1 ? 1 : (last(n - 1, k) + k - 1) % n + 1;
  }
}
