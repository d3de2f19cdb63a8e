// Prints: 1 1 2
// The program is its own OMPT tool. The first query starts it, and a loop calls it on entry and on exit.
#include <omp-tools.h>
#include <omp.h>
#include <stdio.h>

int starts, loop_events;
volatile int sink;

static void on_work(ompt_work_t kind, ompt_scope_endpoint_t endpoint, ompt_data_t *parallel,
                    ompt_data_t *task, uint64_t count, const void *address) {
  loop_events++;
}

static int initialize(ompt_function_lookup_t lookup, int device, ompt_data_t *data) {
  ompt_set_callback_t set_callback = (ompt_set_callback_t)lookup("ompt_set_callback");
  set_callback(ompt_callback_work, (ompt_callback_t)on_work);
  starts++;
  return 1;
}

static void finalize(ompt_data_t *data) {}

ompt_start_tool_result_t *ompt_start_tool(unsigned version, const char *runtime) {
  static ompt_start_tool_result_t tool = {initialize, finalize};
  return &tool;
}

__attribute__((noinline)) static int count_loop_events(void) {
  loop_events = 0;
#pragma omp for nowait
  for (int i = 0; i < 4; i++) sink = i;
  return loop_events;
}

int main(void) {
  int before = starts;
  int has_threads = omp_get_max_threads() > 0;
  int started = starts - before;
  printf("%d %d %d\n", has_threads, started, count_loop_events());
}
