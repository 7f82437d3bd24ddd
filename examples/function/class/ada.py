def last(n, k):
    at = 0
    for size in range(2, n + 1):
        at = (at + k) % size
    return at + 1


print("Of ten children, the last is", last(10, 2))
