// RUN: recipes-opt --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK: task.define @again(%arg0: i32 {my.note}) -> i32 {
task.define @again(%x: i32 {my.note}) -> i32 {
  // CHECK-NEXT: task.run @again(%arg0) : (i32) -> i32
  %y = task.run @again(%x) : (i32) -> i32
  task.finish %y : i32
}

// -----

task.define @lost() {
  // expected-error @below {{there is no task @other}}
  task.run @other() : () -> ()
  task.finish
}
