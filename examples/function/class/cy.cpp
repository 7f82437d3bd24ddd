// This forgets that seats are numbered from 1.
int last(int n, int k) { return n == 1 ? 0 : (last(n - 1, k) + k) % n; }
