// Prints: 210 720 6
#include <stdio.h>

int main(void) {
  int sum = 0, product = 1, count = 0;
#pragma omp parallel num_threads(3)
#pragma omp single
  {
#pragma omp taskgroup task_reduction(+ : sum)
    for (int i = 1; i <= 20; i++) {
#pragma omp task in_reduction(+ : sum)
      sum += i;
    }
#pragma omp taskloop reduction(* : product)
    for (int i = 1; i <= 6; i++) product *= i;
  }
#pragma omp parallel num_threads(3) reduction(task, + : count)
  {
#pragma omp task in_reduction(+ : count)
    count += 2;
  }
  printf("%d %d %d\n", sum, product, count);
}
