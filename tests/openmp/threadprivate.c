// Prints: 33 10
#include <omp.h>
#include <stdio.h>

int counter = 5;
#pragma omp threadprivate(counter)

int main(void) {
  int sum = 0;
  omp_set_dynamic(0);
  counter = 10;
#pragma omp parallel num_threads(3) copyin(counter)
  counter += omp_get_thread_num();
#pragma omp parallel num_threads(3) reduction(+ : sum)
  sum += counter;
  printf("%d %d\n", sum, counter);
}
