// Contestant solutions to the catalogue's problems, run as `solutions ID MISTAKE`.
// MISTAKE `none` is right; any other that is listed for ID switches on one realistic bug.
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using Long = long long;
using Seats = std::vector<int>;

const char* mistake = "none";

// Whether the named mistake is switched on.
bool bug(const char* name) { return std::strcmp(mistake, name) == 0; }

// The value as a 32-bit int would hold it.
Long wrap32(Long value) { return static_cast<std::int32_t>(static_cast<std::uint32_t>(value)); }

// The next number of the input, or 0 at its end.
Long number() {
    Long value = 0;
    return std::scanf("%lld", &value) == 1 ? value : 0;
}

// The next word of the input, or nothing at its end.
std::string word() {
    char text[128];
    return std::scanf("%127s", text) == 1 ? text : "";
}

// The numbers with a separator between them.
std::string join(const Seats& seats, const char* separator = " ") {
    std::string text;
    for (int seat : seats) {
        if (!text.empty()) text += separator;
        text += std::to_string(seat);
    }
    return text;
}

// Under `short-array`, stores seat n in an array that has no room for seat `limit`.
void store(Long n, Long limit) {
    if (bug("short-array")) std::vector<bool>(limit).at(n) = true;
}

// The count; under `k-mod-n`, cut down once by the first size of the circle.
Long reduced(Long k, Long n) { return bug("k-mod-n") ? (k - 1) % n + 1 : k; }

// Seats 1 to n in a Fenwick tree, with a cursor on the seat after the last to leave.
struct Circle {
    int size, top = 1;
    Long cursor = 0;
    Seats tree;
    bool addsSizeOnce = bug("negative-remainder");

    // A full circle with the cursor on seat 1.
    explicit Circle(int n) : size(n) {
        while (top < n) top *= 2;
        tree.resize(top);
        for (int i = 1; i < top; ++i) tree[i] = i & -i;
    }

    // Removes and returns the live seat that the count reaches; a negative count goes backwards.
    int count(Long steps) {
        if (size == 0) throw std::out_of_range("the circle is empty");
        cursor += steps > 0 ? steps - 1 : steps;
        cursor = ((addsSizeOnce ? cursor : cursor % size) + size) % size;
        if (cursor < 0) throw std::out_of_range("negative index");
        int seat = 0, rank = static_cast<int>(cursor);
        for (int step = top / 2; step > 0; step /= 2) {
            int& live = tree[seat + step];
            const int passed = -(live <= rank);
            rank -= live & passed;
            seat += step & passed;
            live += ~passed;
        }
        --size;
        return seat + 1;
    }
};

// The order in which n seats leave, counting `first` once and then k.
Seats order(int n, Long first, Long k) {
    Circle circle(n);
    Seats out{circle.count(first)};
    while (circle.size > 0) out.push_back(circle.count(k));
    return out;
}

// Where index `at` in a circle of `size` stood when the circle had n seats, counting k.
Long unwind(Long at, Long size, Long n, Long k) {
    if (k == 1) return at + n - size;
    while (size < n && size < k) {
        ++size;
        at += static_cast<std::uint32_t>(k) % static_cast<std::uint32_t>(size);
        at -= at >= size ? size : 0;
    }
    while (size < n) {
        Long steps = size - at < k ? 1 : (size - at - 1) / (k - 1) + 1;
        if (steps > n - size) steps = n - size;
        size += steps;
        at += steps * k;
        at -= at >= size ? size : 0;
    }
    return at;
}

// The last of n seats, counting k.
Long survivor(Long n, Long k) {
    k = reduced(k, n);
    if (bug("starts-at-two")) return unwind(k % 2, 2, n < 2 ? 2 : n, k) + 1;
    const Long seat = unwind(0, 1, n, k) + 1;
    return bug("seat-zero") ? seat % n : seat;
}

// boj-1158, boj-11866, boj-1168: the order in angle brackets.
void bracketed(int limit) {
    const int n = number(), k = number();
    store(n, limit);
    Seats out = order(n, k, k);
    if (bug("one-seat")) {
        const int last = out.back();
        out.pop_back();
        std::printf("<%s, %d>\n", join(out, ", ").c_str(), last);
    } else {
        std::printf("<%s>\n", join(out, bug("no-spaces") ? "," : ", ").c_str());
    }
}

// boj-11025, boj-1179: the survivor of one game.
void lastSeat() {
    Long n = number();
    const Long k = number();
    store(n, 5000000);
    if (bug("int32")) n = wrap32(n);
    if (bug("k-one") && k == 1) throw std::domain_error("division by k - 1");
    std::printf("%lld\n", survivor(n, k));
}

// boj-1242: the turn at which seat m leaves.
void picnic() {
    const int n = number(), k = reduced(number(), n);
    const bool seatZero = bug("seat-zero"), stopsEarly = bug("stops-early");
    int m = number(), turn = 0;
    for (int size = n; size > (stopsEarly ? 1 : 0); --size) {
        ++turn;
        const int out = seatZero ? k % size : (k - 1) % size + 1;
        if (out == m) break;
        m += m > out ? -out : size - out;
    }
    std::printf("%d\n", turn);
}

// boj-20301: the order, turning round after every m.
void reversing() {
    const int n = number(), k = number(), m = number();
    store(n, 5000);
    Circle circle(n);
    for (int gone = 0; gone < n; ++gone) {
        const bool backwards = bug("turns-once") ? gone >= m : gone / m % 2 == 1;
        std::printf("%d\n", circle.count(backwards ? -k : k));
    }
}

// boj-2161: the cards in the order they are thrown away.
void cardOrder() {
    const int n = number();
    store(n, 1000);
    Seats out = order(n, 1, 2);
    if (bug("one-seat") && n == 1) out.push_back(out.at(1));
    std::puts(join(out).c_str());
}

// The largest power of two that is at most n.
Long powerBelow(Long n) {
    Long power = 1;
    while (power * 2 <= n) power *= 2;
    return power;
}

// boj-2164, uva-10940: the last of n cards.
Long lastCard(Long n) {
    store(n, 500000);
    if (bug("one-seat")) return 2 * (n - powerBelow(n - 1));
    const Long rest = n - powerBelow(n);
    return rest == 0 && !bug("power-of-two") ? n : 2 * rest;
}

// boj-12873: the survivor when turn t counts t cubed.
void souvenir() {
    const int n = number();
    store(n, 5000);
    Circle circle(n);
    int seat = 0;
    for (Long t = 1; t <= n; ++t) seat = circle.count(bug("int32") ? wrap32(t * t * t) : t * t * t);
    std::printf("%d\n", bug("seat-zero") ? seat % n : seat);
}

// The order in which balloons pop, from seat `first`, each note giving the next count.
Seats popping(const Seats& notes, int first) {
    const int n = notes.size();
    const bool cut = bug("note-mod-n"), overshoots = bug("left-off-by-one");
    Circle circle(n);
    Seats out{circle.count(first)};
    while (circle.size > 0) {
        int note = notes[out.back() - 1];
        if (cut) note %= n;
        if (overshoots && note < 0) --note;
        out.push_back(circle.count(note));
    }
    return out;
}

// boj-2346: the order of popping.
void balloons() {
    Seats notes(number());
    store(notes.size(), 1000);
    for (int& note : notes) note = number();
    std::puts(join(popping(notes, 1)).c_str());
}

// The deck after one (2, k)-shuffle.
Seats shuffled(Seats deck, int k) {
    int block = deck.size();
    for (int moved = 1 << k; moved > 0; block = moved, moved /= 2) {
        const Seats before = deck;
        for (int i = 0; i < block; ++i) deck[(i + moved) % block] = before[i];
    }
    return deck;
}

// boj-21315: the two shuffles that give the deck.
void cardShuffle() {
    const int n = number();
    Seats wanted(n), fresh(n);
    for (int i = 0; i < n; ++i) wanted[i] = number(), fresh[i] = i + 1;
    const int most = bug("k-below-nine") ? 8 : 9;
    for (int a = 1; a <= most && 1 << a < n; ++a) {
        for (int b = 1; b <= most && 1 << b < n; ++b) {
            if (bug("distinct-ks") && a == b) continue;
            if (shuffled(shuffled(fresh, a), b) != wanted) continue;
            std::printf("%d %d\n", a, b);
            return;
        }
    }
}

// cses-2162, cses-2163, luogu-p1996, timus-1521: the order on one line.
void plainOrder(int n, Long k, int limit) {
    store(n, limit);
    k = reduced(k, n);
    Seats out = order(n, k, k);
    if (bug("one-seat") && n == 1) out.clear();
    std::puts(join(out).c_str());
}

// cses-2163: k seats are skipped, so the count is k + 1.
void skipping() {
    const int n = number();
    const Long k = number();
    plainOrder(n, bug("k-zero") && k == 0 ? 2 : k + 1, 200000);
}

// Who leaves at turn k of n, counting 2.
Long leavesAt(Long n, Long k) {
    if (n == 1) return 1;
    if (k <= n / 2) return 2 * k;
    if (n % 2 == 0) return 2 * leavesAt(n / 2, k - n / 2) - 1;
    if (k == n / 2 + 1) return bug("no-wrap") ? 2 * k : 1;
    return 2 * leavesAt(n / 2, k - n / 2 - 1) + 1;
}

// cses-2164: one seat for each query.
void queries() {
    const Long cases = number();
    store(cases, 100000);
    for (Long i = 0; i < cases; ++i) {
        Long n = number();
        const Long k = number();
        if (bug("float")) n = static_cast<Long>(static_cast<float>(n));
        std::printf("%lld\n", leavesAt(n, k > n ? n : k));
    }
}

// Prints answer(n) for each n before the closing zero, working each out only once.
template <class Answer>
void untilZero(Answer answer) {
    std::map<int, Long> known;
    while (const int n = number()) {
        if (!known.count(n)) known[n] = answer(n);
        std::printf("%lld\n", known[n]);
    }
    if (bug("missed-terminator")) std::puts("0");
}

// uva-151, uva-440: the least count that saves a seat when seat 1 leaves first.
void leastCount(int saved, int limit) {
    int k = 1;
    untilZero([&](int n) {
        store(n, limit);
        if (!bug("stale-state")) k = bug("search-from-two") ? 2 : 1;
        while (unwind(0, 1, n - 1, k) + 2 != saved && !(bug("search-to-n") && k >= n)) ++k;
        return k;
    });
}

// Whether counting m removes all of seats k + 1 to 2k first.
bool savesTheGood(int k, int m) {
    for (int size = 2 * k, at = 0; size > k; --size) {
        at = (at + m - 1) % size;
        if (at < k) return false;
    }
    return true;
}

// uva-305: the least count that saves seats 1 to k of 2k.
void joseph() {
    int m = 1;
    untilZero([&](int k) {
        store(k, 13);
        if (!bug("stale-state")) m = bug("search-from-2k") ? 2 * k + 1 : 1;
        while (!savesTheGood(k, m)) ++m;
        return m;
    });
}

// uva-1394: the survivor when seat m leaves first.
void thenThereWasOne() {
    while (const Long n = number()) {
        const Long k = number(), m = number();
        store(n, 10000);
        const Long shifted = unwind(0, 1, n, k) + m - k;
        Long seat = (shifted % n + n) % n + 1;
        if (bug("negative-remainder")) seat = (shifted + n) % n + 1;
        if (bug("seat-zero")) seat %= n;
        std::printf("%lld\n", seat);
    }
}

// uva-1452: the last three to leave.
void jump() {
    std::map<std::pair<Long, Long>, Seats> known;
    for (Long cases = number(); cases > 0; --cases) {
        const Long n = number(), k = reduced(number(), n);
        store(n, 500000);
        Seats& last = known[{n, bug("stale-state") ? 0 : k}];
        for (int size = 3; last.size() < 3; --size) last.push_back(unwind((k - 1) % size, size, n, k) + 1);
        std::printf("%s%s\n", join(last).c_str(), bug("trailing-space") ? " " : "");
    }
}

// uva-10015: the survivor when turn t counts the t-th prime.
void cousin() {
    std::vector<bool> composite(bug("short-sieve") ? 30000 : 33000);
    Seats primes;
    for (std::size_t p = 2; p < composite.size(); ++p) {
        if (composite[p]) continue;
        primes.push_back(p);
        for (std::size_t i = p * p; i < composite.size(); i += p) composite[i] = true;
    }
    untilZero([&](int n) {
        int at = 0;
        for (int size = 2; size <= n; ++size) at = (at + primes.at(n - size)) % size;
        return bug("seat-zero") ? (at + 1) % n : at + 1;
    });
}

// uva-10935: the cards thrown away, then the one that remains.
void throwingCards() {
    Seats thrown;
    while (const int n = number()) {
        store(n, 50);
        if (!bug("stale-state")) thrown.clear();
        for (int card : order(n, 1, 2)) thrown.push_back(card);
        const int last = thrown.back();
        thrown.pop_back();
        const char* gap = thrown.empty() && !bug("one-seat") ? "" : " ";
        std::printf("Discarded cards:%s%s\n", gap, join(thrown, ", ").c_str());
        std::printf("Remaining card%s: %d\n", bug("wrong-word") ? "s" : "", last);
    }
}

// uva-10940: the last card of each deck.
void lastCards() {
    while (const Long n = number()) std::printf("%lld\n", lastCard(n));
    if (bug("missed-terminator")) std::puts("0");
}

// uva-11351, beecrowd-1030, lightoj-1179: the survivors, as numbered cases.
void numberedCases(int limit) {
    const Long cases = number();
    Long at = 0;
    for (Long i = 1; i <= cases; ++i) {
        const Long n = number(), k = number();
        store(n, limit);
        if (bug("int32")) {
            at = 0;
            for (Long size = 2; size <= n; ++size) at = wrap32(at + k) % size;
        } else if (bug("stale-state")) {
            for (Long size = 2; size <= n; ++size) at = (at + k) % size;
        } else {
            at = survivor(n, k) - 1;
        }
        std::printf("Case %s%lld: %lld\n", bug("wrong-word") ? "#" : "", i, at + 1);
    }
}

// spoj-danger: the survivor of count 2, with n written as xyez.
void danger() {
    for (std::string text = word(); text.size() == 4 && text != "00e0"; text = word()) {
        if (bug("early-terminator") && text[0] == '0' && text[3] != '0') break;
        Long n = (text[0] - '0') * 10 + (text[1] - '0');
        for (int zeros = text[3] - '0'; zeros > 0; --zeros) n *= 10;
        std::printf("%lld\n", 2 * (n - powerBelow(bug("power-of-two") ? n - 1 : n)) + 1);
    }
    if (bug("missed-terminator")) std::puts("1");
}

// spoj-anarc08h: each case again, with its survivor.
void musicalChairs() {
    std::map<std::pair<Long, Long>, Long> known;
    while (const Long n = number()) {
        const Long d = number();
        Long& winner = known[{n, bug("stale-state") ? 0 : d}];
        if (winner == 0) winner = survivor(n, d);
        std::printf("%lld %lld %lld\n", n, d, winner);
    }
}

// spoj-ctrick: each seat's turn when turn t counts t + 1.
void cardTrick() {
    Seats turns;
    for (Long cases = number(); cases > 0; --cases) {
        const int n = number();
        store(n, 20000);
        if (!bug("stale-state") || static_cast<int>(turns.size()) < n) turns.assign(n, 0);
        Circle circle(n);
        for (int t = 1; t <= n; ++t) turns[circle.count(t + 1) - 1] = t;
        if (bug("one-seat")) turns.at(1) = 1;
        std::puts(join(turns).c_str());
    }
}

// cf-792b: the first k to leave, each with a count of its own.
void countingRhyme() {
    const int n = number();
    store(n, 100);
    Circle circle(n);
    Seats out(number());
    Long total = 0;
    for (int& seat : out) {
        const Long a = number();
        total = bug("stale-state") ? total + a : a;
        seat = circle.count(reduced(total + 1, n));
    }
    std::puts(join(out).c_str());
}

// kattis-eenymeeny: two teams picked in turn by a rhyme.
void eenyMeeny() {
    int words = 0;
    std::string token = word();
    for (; !token.empty() && token[0] > '9'; token = word()) ++words;
    const int n = std::stoi(token);
    store(n, 100);
    std::vector<std::string> names(n), teams[2];
    for (std::string& name : names) name = word();
    const Long k = reduced(words, n);
    const Seats out = order(n, k, k);
    for (int t = 0; t < n; ++t) {
        const bool second = t % 2 == 1 || (bug("last-to-team-two") && t == n - 1);
        teams[second].push_back(names[out[t] - 1]);
    }
    for (const auto& team : teams) {
        if (team.empty() && bug("one-seat")) continue;
        std::printf("%zu\n", team.size());
        for (const std::string& name : team) std::puts(name.c_str());
    }
}

// poj-2886: who leaves at the earliest turn with the most divisors.
void candies() {
    while (const int n = number()) {
        const int first = number();
        std::vector<std::string> names(n);
        Seats cards(n), divisors(n + 1);
        for (int i = 0; i < n; ++i) names[i] = word(), cards[i] = number();
        for (int d = 1; d <= n; ++d) {
            for (int t = d; t <= n; t += d) ++divisors[t];
        }
        const bool latest = bug("latest-tie");
        int best = 1;
        for (int t = 2; t <= n; ++t) {
            if (divisors[t] + latest > divisors[best]) best = t;
        }
        std::string name = names[popping(cards, first)[best - 1] - 1];
        if (bug("short-name")) name = name.substr(0, 9);
        std::printf("%s %d\n", name.c_str(), divisors[best]);
        if (bug("one-case")) break;
    }
}

// Solves the problem with this id, or returns false if there is none.
bool solve(const std::string& id) {
    if (id == "boj-1158") bracketed(5000);
    else if (id == "boj-11866") bracketed(1000);
    else if (id == "boj-1168") bracketed(100000);
    else if (id == "boj-11025" || id == "boj-1179") lastSeat();
    else if (id == "boj-1242") picnic();
    else if (id == "boj-20301") reversing();
    else if (id == "boj-2161") cardOrder();
    else if (id == "boj-2164") std::printf("%lld\n", lastCard(number()));
    else if (id == "boj-12873") souvenir();
    else if (id == "boj-2346") balloons();
    else if (id == "boj-21315") cardShuffle();
    else if (id == "cses-2162") plainOrder(number(), 2, 200000);
    else if (id == "cses-2163") skipping();
    else if (id == "cses-2164") queries();
    else if (id == "uva-151") leastCount(13, 99);
    else if (id == "uva-305") joseph();
    else if (id == "uva-440") leastCount(2, 149);
    else if (id == "uva-1394") thenThereWasOne();
    else if (id == "uva-1452") jump();
    else if (id == "uva-10015") cousin();
    else if (id == "uva-10935") throwingCards();
    else if (id == "uva-10940") lastCards();
    else if (id == "uva-11351" || id == "lightoj-1179") numberedCases(100000);
    else if (id == "beecrowd-1030") numberedCases(10000);
    else if (id == "spoj-danger") danger();
    else if (id == "spoj-anarc08h") musicalChairs();
    else if (id == "spoj-ctrick") cardTrick();
    else if (id == "cf-792b") countingRhyme();
    else if (id == "kattis-eenymeeny") eenyMeeny();
    else if (id == "poj-2886") candies();
    else if (id == "luogu-p1996" || id == "timus-1521") {
        const int n = number();
        plainOrder(n, number(), id == "timus-1521" ? 100000 : 100);
    } else return false;
    return true;
}

}  // namespace

// Exits with 1 when a mistake crashes the solution, and with 2 for bad arguments.
int main(int argc, char** argv) {
    try {
        if (argc == 3) {
            mistake = argv[2];
            if (solve(argv[1])) return 0;
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "runtime error: %s\n", error.what());
        return 1;
    }
    std::fputs("usage: solutions ID MISTAKE\n", stderr);
    return 2;
}
