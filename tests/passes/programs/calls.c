// Calls that an inliner can get wrong. What it prints must not change.
#include <setjmp.h>
#include <stdarg.h>
int printf(const char *, ...);

struct padded { char tag; long values[4]; };
union either { struct padded padded; char bytes[sizeof(struct padded)]; };

static long spoil(union either copy) {
    copy.padded.values[0] += copy.bytes[3];
    return copy.padded.values[0];
}

// Two million of these buffers would not fit the stack.
static int fixed(int i) {
    volatile int buffer[64];
    buffer[i % 64] = i;
    return buffer[i % 64] & 1;
}

static int sized(int n) {
    volatile char *buffer = __builtin_alloca(n);
    buffer[n - 1] = 1;
    return buffer[n - 1];
}

static void move(int *restrict to, const int *restrict from) { *to = *from + 1; }

static int sum(int count, ...) {
    va_list list;
    va_start(list, count);
    int total = 0;
    while (count--) total += va_arg(list, int);
    va_end(list);
    return total;
}

static int odd(unsigned n);
static int even(unsigned n) { return n == 0 ? 1 : odd(n - 1); }
static int odd(unsigned n) { return n == 0 ? 0 : even(n - 1); }

static jmp_buf place;
static void leave(int code) { longjmp(place, code); }
static int guarded(void) {
    if (setjmp(place)) return 7;
    leave(1);
    return 0;
}

static int classify(int n) {
    int kind;
    switch (n % 4) {
    case 0: return -1;
    case 1: kind = 10; break;
    default: for (kind = 0; n > 0; n /= 2) kind++;
    }
    return kind;
}

int main(void) {
    union either original = {.bytes = {1, 2, 3, 4}};
    long first = spoil(original);
    printf("%ld %ld\n", first, spoil(original));
    int total = 0;
    for (int i = 0; i < 2000000; i++) total += fixed(i) + sized(100 + i % 2);
    int a = 1, b = 0;
    move(&b, &a);
    move(&a, &b);
    printf("%d %d %d %d %d %d\n", total, a, b, sum(3, 1, 2, 3), even(9), guarded());
    for (int n = 0; n < 8; n++) printf("%d\n", classify(n));
}
