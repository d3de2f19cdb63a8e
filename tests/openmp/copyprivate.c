// Prints: 168 24
// With more than four threads the runtime combines a reduction itself, through pointers to each
// thread's private copies.
#include <stdio.h>

int main(void) {
  int sum = 0, count = 0;
#pragma omp parallel num_threads(8) reduction(+ : sum, count)
  for (int round = 1; round <= 3; round++) {
    int value = -1;
#pragma omp single copyprivate(value)
    value = round * 7 - 7;
    sum += value;
    count++;
  }
  printf("%d %d\n", sum, count);
}
