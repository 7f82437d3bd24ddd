import contextlib
import io

n, k = map(int, input().split())
# A student's file may print an example of its own when it is imported. Ignore that.
with contextlib.redirect_stdout(io.StringIO()):
    from solution import last
print(last(n, k))
