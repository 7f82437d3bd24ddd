for _ in range(int(input())):
    n, k = map(int, input().split())
    circle, out, at = list(range(1, n + 1)), [], 0
    while len(circle) > 1:
        at += k - 1
        if at >= len(circle):
            at = min(at - len(circle), len(circle) - 1)
        out.append(circle.pop(at))
    print(("Out: " + ", ".join(map(str, out))).rstrip())
    print("Winner:", circle[0])
