// Prints: 123456789 45 500500
#include <stdio.h>

int digits, sums[10];

int main(void) {
  long total = 0;
#pragma omp parallel num_threads(3)
  {
#pragma omp for ordered schedule(dynamic)
    for (int i = 1; i < 10; i++) {
#pragma omp ordered
      digits = digits * 10 + i;
    }
#pragma omp for ordered(1) schedule(static, 1)
    for (int i = 1; i < 10; i++) {
#pragma omp ordered depend(sink : i - 1)
      sums[i] = sums[i - 1] + i;
#pragma omp ordered depend(source)
    }
#pragma omp for schedule(guided) reduction(+ : total)
    for (long i = 1; i <= 1000; i++) total += i;
  }
  printf("%d %d %ld\n", digits, sums[9], total);
}
