import os
import subprocess

import lit.formats

config.name = "recipes"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_source_root = os.path.dirname(__file__)

# The folder in which Cargo put the tool. lit's own files go there too.
tools = os.path.abspath(lit_config.params.get("tools", "target/debug"))
config.test_exec_root = os.path.join(tools, "lit")

llvm = subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()
config.environment["PATH"] = os.pathsep.join([tools, llvm, os.environ["PATH"]])
