// The workloads of ../workloads on MLIR 22: workloads on|off OPS[_shuffled]|context
#include "harness.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/OpenMP/OpenMPDialect.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using LLVM::AddOp;
using LLVM::LLVMFuncOp;
using LLVM::LoadOp;

static MLIRContext::Threading threading;

// A fresh context holding one module.
struct Fixture {
  MLIRContext ctx{threading};
  Dialect *dialect = ctx.getOrLoadDialect<LLVM::LLVMDialect>();
  OpBuilder b{&ctx};
  Location loc = b.getUnknownLoc();
  Type i32 = b.getI32Type(), ptr = LLVM::LLVMPointerType::get(&ctx);
  Type signature = LLVM::LLVMFunctionType::get(LLVM::LLVMVoidType::get(&ctx), {ptr, ptr, i32});
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  std::vector<Block *> blocks;

  // Adds `void f(ptr, ptr, i32) { return }` functions with room for n ops.
  void addBodies(size_t n) {
    for (size_t i = 0; i < n / kBody; ++i) {
      b.setInsertionPointToEnd(module->getBody());
      auto func = LLVMFuncOp::create(b, loc, "f" + std::to_string(i), signature);
      blocks.push_back(func.addEntryBlock(b));
      b.setInsertionPointToEnd(blocks.back());
      LLVM::ReturnOp::create(b, loc, ValueRange());
    }
  }
  // Fills each body with make(block, previous value, index).
  template <class Op, class F> void fill(std::vector<Op> &ops, F make) {
    ops.clear();
    for (Block *block : blocks) {
      b.setInsertionPoint(&block->back());
      Value last = block->getArgument(2);
      for (size_t i = 0; i < kBody; ++i) {
        ops.push_back(make(block, last, i));
        last = ops.back()->getResult(0);
      }
    }
  }
  LoadOp load(Block *block, size_t i) {
    return LoadOp::create(b, loc, i32, block->getArgument(0), 1u << (i & 3));
  }
  AddOp add(Block *block, Value last) { return AddOp::create(b, loc, i32, last, block->getArgument(2)); }
};

template <class Op> static void eraseAll(std::vector<Op> &ops) {
  for (Op op : llvm::reverse(ops)) op->erase();
}

// Builds once, for the heap figure, and leaves the ops in place.
template <class F> static void measureHeap(const std::string &op, size_t n, F build) {
  double before = heapBytes();
  build();
  if (n >= kLarge) emit(op + ".heap", (heapBytes() - before) / n, "B/op");
}

template <class Op> static void lookups(WorkingSet<Op> &set, const std::string &op, StringAttr name) {
  MLIRContext *ctx = name.getContext();
  std::string copy = name.str();
  StringRef text = opaque(StringRef(copy));
  require(bool(set.ops[0]->getAttr(name)), "the looked-up attribute is set");
  set.each(op + ".get_by_cached_name", [=](Op o) { keep(o->getAttr(name).getAsOpaquePointer()); });
  set.each(op + ".get_by_string", [=](Op o) { keep(o->getAttr(text).getAsOpaquePointer()); });
  set.each(op + ".intern_then_get", [=](Op o) { keep(o->getAttr(StringAttr::get(ctx, text)).getAsOpaquePointer()); });
}

static void loads(size_t n) {
  Fixture f;
  f.addBodies(n);
  std::vector<LoadOp> ops(n);
  auto build = [&] { f.fill(ops, [&](Block *block, Value, size_t i) { return f.load(block, i); }); };
  measureHeap("load", n, build);

  WorkingSet<LoadOp> set(ops);
  require(ops[3].getAlignment() == 8u, "alignment reads back");
  set.each("load.get_typed", [](LoadOp o) { keep(o.getAlignment().value_or(0)); });
  set.each("load.get_typed_attr", [](LoadOp o) { keep(o.getAlignmentAttr().getAsOpaquePointer()); });
  set.each("load.attr_name", [](LoadOp o) { keep(o.getAlignmentAttrName().getAsOpaquePointer()); });
  lookups(set, "load", ops[0].getAlignmentAttrName());
  IntegerAttr eight = f.b.getI64IntegerAttr(8);
  set.each("load.set_value", [](LoadOp o) { o.setAlignment(8); });
  set.each("load.set_ready_attr", [=](LoadOp o) { o.setAlignmentAttr(eight); });
  StringAttr alignment = ops[0].getAlignmentAttrName();
  set.each("load.set_by_cached_name", [=](LoadOp o) { o->setAttr(alignment, eight); });

  if (!shuffle)
    bench("rauw_per_use" + setName, 2 * n, [&] {
      for (int from : {0, 1})
        for (Block *block : f.blocks) block->getArgument(from).replaceAllUsesWith(block->getArgument(1 - from));
    });

  StringAttr extra = f.b.getStringAttr("note_extra"), third = f.b.getStringAttr("note_c");
  auto setRemove = [=](LoadOp o) {
    o->setDiscardableAttr(extra, eight);
    o->removeDiscardableAttr(extra);
  };
  set.each("discardable.set_remove_among0", setRemove);
  for (StringRef name : {"note_a", "note_b", "note_c", "note_d"})
    for (LoadOp o : ops) o->setDiscardableAttr(name, eight);
  require(ops[0]->getDiscardableAttr(third) == eight, "discardable reads back");
  set.each("discardable.get_among4", [=](LoadOp o) { keep(o->getDiscardableAttr(third).getAsOpaquePointer()); });
  set.each("discardable.get_among4_generic", [=](LoadOp o) { keep(o->getAttr(third).getAsOpaquePointer()); });
  set.each("discardable.set_remove_among4", setRemove);

  eraseAll(ops);
  buildAndErase("load", n, build, [&] { eraseAll(ops); });
}

static void adds(size_t n) {
  Fixture f;
  f.addBodies(n);
  std::vector<AddOp> ops(n);
  auto build = [&] { f.fill(ops, [&](Block *block, Value last, size_t) { return f.add(block, last); }); };
  measureHeap("add", n, build);
  eraseAll(ops);
  buildAndErase("add", n, build, [&] { eraseAll(ops); });
}

// Declarations (no body), each with its own name.
static void funcs(size_t n) {
  Fixture f;
  std::vector<LLVMFuncOp> ops(n);
  f.b.setInsertionPointToEnd(f.module->getBody());
  measureHeap("func", n, [&] {
    for (size_t i = 0; i < n; ++i) {
      ops[i] = LLVMFuncOp::create(f.b, f.loc, "f" + std::to_string(i), f.signature);
      ops[i].setTargetCpu(i & 1 ? "znver5" : "x86-64");
      ops[i].setTuneCpu("generic");
      ops[i].setNoUnwind(true);
    }
  });
  NamedAttrList present;
  ops[0]->getName().populateInherentAttrs(ops[0], present);
  emit("func.attrs_declared", LLVMFuncOp::getAttributeNames().size(), "attrs");
  emit("func.attrs_set", present.getAttrs().size(), "attrs");

  WorkingSet<LLVMFuncOp> set(ops);
  set.each("func.get_typed", [](LLVMFuncOp o) {
    StringRef cpu = o.getTargetCpu().value_or("");
    keep(cpu.data());
    keep(cpu.size());
  });
  set.each("func.get_typed_attr", [](LLVMFuncOp o) { keep(o.getTargetCpuAttr().getAsOpaquePointer()); });
  set.each("func.attr_name", [](LLVMFuncOp o) { keep(o.getTargetCpuAttrName().getAsOpaquePointer()); });
  lookups(set, "func", ops[0].getTargetCpuAttrName());
  StringAttr cpu = f.b.getStringAttr("znver5");
  set.each("func.set_value", [](LLVMFuncOp o) { o.setTargetCpu("znver5"); });
  set.each("func.set_ready_attr", [=](LLVMFuncOp o) { o.setTargetCpuAttr(cpu); });
  if (n < kLarge)
    set.each("func.all_attrs", [](LLVMFuncOp o) { keep(o->getAttrDictionary().getAsOpaquePointer()); });
}

// Loads and adds alternate. Functions and returns are visited but not counted.
static void mixed(size_t n) {
  Fixture f;
  f.addBodies(n);
  std::vector<Operation *> ops(n);
  f.fill(ops, [&](Block *block, Value last, size_t i) -> Operation * {
    return i & 1 ? f.add(block, last).getOperation() : f.load(block, i).getOperation();
  });
  bench("walk_dyn_cast" + setName, n, [&] {
    size_t found = 0;
    f.module->walk([&](Operation *op) { found += bool(dyn_cast<LoadOp>(op)); });
    require(found == n / 2, "the walk finds every load");
  });
  require(f.ctx.isMultithreadingEnabled() == (peer == "mlir-mt"), "threading is as asked");
  bench("verify" + setName, n, [&] { require(succeeded(verify(*f.module)), "the module verifies"); });
}

// Loads implement the interface, and adds do not.
static void interfaces(size_t n) {
  using Aliasing = LLVM::AliasAnalysisOpInterface;
  Fixture f;
  f.addBodies(n);
  std::vector<Operation *> loadOps, addOps;
  f.fill(loadOps, [&](Block *block, Value, size_t i) { return f.load(block, i).getOperation(); });
  f.fill(addOps, [&](Block *block, Value last, size_t) { return f.add(block, last).getOperation(); });
  require(isa<Aliasing>(loadOps[0]) && !isa<Aliasing>(addOps[0]), "only loads implement the interface");

  WorkingSet<Operation *> hits(loadOps), misses(addOps);
  auto cast = [](Operation *op) { keep(dyn_cast<Aliasing>(op).getOperation()); };
  hits.each("interface.dyn_cast", cast);
  misses.each("interface.dyn_cast_miss", cast);
  hits.each("interface.dyn_cast_and_call", [](Operation *op) {
    if (auto aliasing = dyn_cast<Aliasing>(op)) keep(aliasing.getAliasScopesOrNull().getAsOpaquePointer());
  });
}

static void context() {
  for (bool load : {true, false}) {
    std::string name = load ? "context.llvm_omp" : "context.empty";
    double best = 1e300;
    bool first = true;
    repeat([&] {
      std::optional<MLIRContext> ctx;
      double before = heapBytes();
      double ns = timeNs([&] {
        ctx.emplace(threading);
        if (load) ctx->loadDialect<LLVM::LLVMDialect, omp::OpenMPDialect>();
      });
      best = std::min(best, ns);
      if (!std::exchange(first, false)) return;
      emit(name + ".heap", heapBytes() - before, "B");
      emit(name + ".op_kinds", ctx->getRegisteredOperations().size(), "ops");
      if (load) emit(name + ".first_in_process", ns / 1e3, "us");
    });
    emit(name + ".create", best / 1e3, "us");
  }
}

int main(int argc, char **argv) {
  require(argc == 3, "usage: workloads on|off OPS[_shuffled]|context");
  bool on = StringRef(argv[1]) == "on";
  threading = on ? MLIRContext::Threading::ENABLED : MLIRContext::Threading::DISABLED;
  peer = on ? "mlir-mt" : "mlir-st";
  if (StringRef(argv[2]) == "context") return context(), 0;
  size_t n = parseSize(argv[2]);
  // Each part gets its own process, so none inherits a fragmented heap.
  for (auto part : {loads, funcs, interfaces}) inChild([&] { part(n); });
  if (!shuffle)
    for (auto part : {adds, mixed}) inChild([&] { part(n); });
}
