"""A balloon solution with a mistake, for docs/judge.md."""
from collections import deque

n = int(input())
circle = deque(enumerate(map(int, input().split()), 1))
order = []
while circle:
    balloon, note = circle.popleft()
    order.append(balloon)
    circle.rotate(1 - note)
print(*order)
