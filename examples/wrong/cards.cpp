// A card-shuffle solution with a mistake, for docs/judge.md.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

void shuffle(std::vector<int>& deck, int k) {
  int pile = deck.size();
  for (int packet = 1 << k; packet >= 1; pile = packet, packet /= 2) {
    std::rotate(deck.begin(), deck.begin() + pile - packet, deck.begin() + pile);
  }
}

int main() {
  int n;
  std::cin >> n;
  std::vector<int> given(n);
  for (int& card : given) std::cin >> card;
  for (int first = 1; first < 8 && (1 << first) < n; first++) {
    for (int second = 1; second < 8 && (1 << second) < n; second++) {
      std::vector<int> deck(n);
      std::iota(deck.begin(), deck.end(), 1);
      shuffle(deck, first);
      shuffle(deck, second);
      if (deck == given) std::cout << first << ' ' << second << '\n';
    }
  }
}
