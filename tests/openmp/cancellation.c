// Prints: 1 7 0 37
#include <omp.h>
#include <stdio.h>

int before, after, found;

int main(void) {
#pragma omp parallel num_threads(2)
  {
    if (omp_get_thread_num() == 0) {
      before = 7;
#pragma omp cancel parallel
      after = 1;
    }
#pragma omp barrier
    after = 2;
  }
#pragma omp parallel num_threads(2)
#pragma omp for schedule(dynamic)
  for (int i = 0; i < 1000; i++) {
    if (i == 37) {
      found = i;
#pragma omp cancel for
    }
#pragma omp cancellation point for
  }
  printf("%d %d %d %d\n", omp_get_cancellation(), before, after, found);
}
