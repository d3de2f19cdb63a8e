// Prints: 3000 6000
#include <omp.h>
#include <stdio.h>

int under_lock, in_critical;

int main(void) {
  omp_lock_t lock;
  omp_init_lock(&lock);
#pragma omp parallel num_threads(3)
  for (int i = 0; i < 1000; i++) {
    omp_set_lock(&lock);
    under_lock++;
    omp_unset_lock(&lock);
#pragma omp critical
    in_critical += 2;
  }
  omp_destroy_lock(&lock);
  printf("%d %d\n", under_lock, in_critical);
}
