// Prints: 1 2 3
// Thread 1 spins outside the runtime, so the task can run only in thread 0's `taskyield`.
#include <omp.h>
#include <stdio.h>

int stage, seen_by_task, seen_after;
_Atomic int finished;

int main(void) {
#pragma omp parallel num_threads(2)
  if (omp_get_thread_num() == 0) {
#pragma omp task
    seen_by_task = stage++;
    stage = 1;
#pragma omp taskyield
    seen_after = stage;
    stage = 3;
    finished = 1;
  } else {
    while (!finished) {
    }
  }
  printf("%d %d %d\n", seen_by_task, seen_after, stage);
}
