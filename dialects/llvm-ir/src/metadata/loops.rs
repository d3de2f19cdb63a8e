//! Hints to the loop optimizers.

use std::fmt::Display;

use opdef_ir::{IntegerAttr, Result};
use opdef_llvm::llvm::LoopAnnotationAttr;

use super::{Metadata, Node};
use crate::text::{commas, emit};

impl Metadata<'_> {
    pub(crate) fn loop_annotation(&mut self, annotation: LoopAnnotationAttr) -> Result<Node> {
        self.cached(annotation, |metadata| {
            let mut hints = Hints {
                metadata,
                operands: String::new(),
            };
            hints.add_all(annotation)?;
            Ok(hints.metadata.self_referring(hints.operands))
        })
    }
}

/// The operands of one loop's node. Names are given without `llvm.`.
struct Hints<'m, 'a> {
    metadata: &'m mut Metadata<'a>,
    operands: String,
}

impl Hints<'_, '_> {
    fn add_all(&mut self, it: LoopAnnotationAttr) -> Result<()> {
        let ir = self.metadata.ir;
        for location in [it.start_loc(ir), it.end_loc(ir)].into_iter().flatten() {
            if let Some(place) = self.metadata.source_place(location, None)? {
                emit!(self.operands, ", {}", self.metadata.location(place));
            }
        }
        self.flag("loop.disable_nonforced", it.disable_nonforced(ir));
        self.flag("loop.mustprogress", it.must_progress(ir));
        self.value(
            "loop.isvectorized",
            "i32 ",
            it.is_vectorized(ir).map(u8::from),
        );
        if let Some(it) = it.vectorize(ir) {
            self.value("loop.vectorize.enable", "i1 ", enabled(it.disable(ir)));
            self.value(
                "loop.vectorize.predicate.enable",
                "i1 ",
                it.predicate_enable(ir),
            );
            self.value(
                "loop.vectorize.scalable.enable",
                "i1 ",
                it.scalable_enable(ir),
            );
            self.count("loop.vectorize.width", it.width(ir));
            self.followup(
                "loop.vectorize.followup_vectorized",
                it.followup_vectorized(ir),
            )?;
            self.followup("loop.vectorize.followup_epilogue", it.followup_epilogue(ir))?;
            self.followup("loop.vectorize.followup_all", it.followup_all(ir))?;
        }
        self.count(
            "loop.interleave.count",
            it.interleave(ir).map(|it| it.count(ir)),
        );
        if let Some(it) = it.unroll(ir) {
            self.flag("loop.unroll.disable", it.disable(ir));
            self.flag("loop.unroll.enable", enabled(it.disable(ir)));
            self.count("loop.unroll.count", it.count(ir));
            self.value("loop.unroll.runtime.disable", "i1 ", it.runtime_disable(ir));
            self.flag("loop.unroll.full", it.full(ir));
            self.followup("loop.unroll.followup_unrolled", it.followup_unrolled(ir))?;
            self.followup("loop.unroll.followup_remainder", it.followup_remainder(ir))?;
            self.followup("loop.unroll.followup_all", it.followup_all(ir))?;
        }
        if let Some(it) = it.unroll_and_jam(ir) {
            self.flag("loop.unroll_and_jam.disable", it.disable(ir));
            self.flag("loop.unroll_and_jam.enable", enabled(it.disable(ir)));
            self.count("loop.unroll_and_jam.count", it.count(ir));
            self.followup("loop.unroll_and_jam.followup_outer", it.followup_outer(ir))?;
            self.followup("loop.unroll_and_jam.followup_inner", it.followup_inner(ir))?;
            self.followup(
                "loop.unroll_and_jam.followup_remainder_outer",
                it.followup_remainder_outer(ir),
            )?;
            self.followup(
                "loop.unroll_and_jam.followup_remainder_inner",
                it.followup_remainder_inner(ir),
            )?;
            self.followup("loop.unroll_and_jam.followup_all", it.followup_all(ir))?;
        }
        if let Some(it) = it.licm(ir) {
            self.flag("licm.disable", it.disable(ir));
            self.flag("loop.licm_versioning.disable", it.versioning_disable(ir));
        }
        if let Some(it) = it.distribute(ir) {
            self.value("loop.distribute.enable", "i1 ", enabled(it.disable(ir)));
            self.followup(
                "loop.distribute.followup_coincident",
                it.followup_coincident(ir),
            )?;
            self.followup(
                "loop.distribute.followup_sequential",
                it.followup_sequential(ir),
            )?;
            self.followup(
                "loop.distribute.followup_fallback",
                it.followup_fallback(ir),
            )?;
            self.followup("loop.distribute.followup_all", it.followup_all(ir))?;
        }
        if let Some(it) = it.pipeline(ir) {
            self.value("loop.pipeline.disable", "i1 ", it.disable(ir));
            self.count(
                "loop.pipeline.initiationinterval",
                it.initiation_interval(ir),
            );
        }
        self.count(
            "loop.peeled.count",
            it.peeled(ir).and_then(|it| it.count(ir)),
        );
        self.flag(
            "loop.unswitch.partial.disable",
            it.unswitch(ir).and_then(|it| it.partial_disable(ir)),
        );
        let groups = self.metadata.access_groups(it.parallel_accesses(ir))?;
        self.value(
            "loop.parallel_accesses",
            "",
            (!groups.is_empty()).then(|| commas(&groups)),
        );
        Ok(())
    }

    /// A hint that is only a name.
    fn flag(&mut self, name: &str, is_set: Option<bool>) {
        if is_set == Some(true) {
            self.add(format_args!("!\"llvm.{name}\""));
        }
    }

    fn value(&mut self, name: &str, ty: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add(format_args!("!\"llvm.{name}\", {ty}{value}"));
        }
    }

    fn count(&mut self, name: &str, count: Option<IntegerAttr>) {
        let count = count.and_then(|it| it.value(self.metadata.ir));
        self.value(name, "i32 ", count.map(|count| count as i32));
    }

    fn followup(&mut self, name: &str, annotation: Option<LoopAnnotationAttr>) -> Result<()> {
        let node = annotation
            .map(|it| self.metadata.loop_annotation(it))
            .transpose()?;
        self.value(name, "", node);
        Ok(())
    }

    fn add(&mut self, operands: impl Display) {
        emit!(self.operands, ", {}", self.metadata.tuple(operands));
    }
}

fn enabled(disable: Option<bool>) -> Option<bool> {
    disable.map(|disable| !disable)
}
