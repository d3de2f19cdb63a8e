// Prints: 610 21 4950 5
#include <stdio.h>

static int fibonacci(int n) {
  if (n < 2) return n;
  int left, right;
#pragma omp task shared(left) if (n > 8)
  left = fibonacci(n - 1);
#pragma omp task shared(right) final(n < 6)
  right = fibonacci(n - 2);
#pragma omp taskwait
  return left + right;
}

int main(void) {
  int number, chained = 1, items[100], sum = 0, untied = 0;
#pragma omp parallel num_threads(3)
#pragma omp single
  {
    number = fibonacci(15);
#pragma omp task depend(inout : chained) depend(in : chained)
    chained += 6;
#pragma omp task depend(inout : chained)
    chained *= 3;
#pragma omp taskloop grainsize(7)
    for (int i = 0; i < 100; i++) items[i] = i;
    for (int i = 0; i < 100; i++) sum += items[i];
#pragma omp task untied
    {
      untied += 2;
#pragma omp taskyield
      untied += 3;
    }
  }
  printf("%d %d %d %d\n", number, chained, sum, untied);
}
