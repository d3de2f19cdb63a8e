//! The result of an op whose operands are constants.
//!
//! A global's initializer must fold wholly. In a function, what does not fold stays an instruction.

use opdef_ir::builtin::ModuleOp;
use opdef_ir::{Ir, Op, Result, Type};
use opdef_llvm::llvm::LlvmOp;

use super::addresses::BlockTags;
use super::{Compound, Constant, Constants, Typed};
use crate::layout::Layout;
use crate::text::symbol;
use crate::types::Shape;

/// Arithmetic on longer vectors is not folded, since a splat may have any length.
const MAX_LANES: u64 = 1 << 12;

/// Where an op stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Function,
    Initializer,
}

pub(crate) struct Folder<'a> {
    pub(super) ir: &'a Ir,
    pub(super) module: ModuleOp,
    pub(super) block_tags: BlockTags,
    pub constants: Constants<'a>,
    pub layout: Layout<'a>,
}

impl<'a> Folder<'a> {
    pub(crate) fn new(ir: &'a Ir, module: ModuleOp) -> Result<Self> {
        Ok(Self {
            ir,
            module,
            block_tags: BlockTags::default(),
            constants: Constants::new(ir),
            layout: Layout::new(ir, module)?,
        })
    }

    /// The one result of `op`, if it is a constant.
    pub(crate) fn fold(
        &mut self,
        op: LlvmOp,
        operands: &[Typed<'a>],
        place: Place,
    ) -> Result<Option<Constant<'a>>> {
        let ir = self.ir;
        let ty = ir.type_of(ir.result(Op::from(op), 0));
        let constants = &mut self.constants;
        Ok(Some(match (op, operands) {
            (LlvmOp::ConstantOp(op), _) => constants.read(op.value(ir), ty)?,
            (LlvmOp::ZeroOp(_) | LlvmOp::NoneTokenOp(_), _) => Constant::Zero,
            (LlvmOp::UndefOp(_), _) => Constant::Undef,
            (LlvmOp::PoisonOp(_), _) => Constant::Poison,
            (LlvmOp::AddressOfOp(op), _) => Constant::Symbol(op.global_name(ir)),
            (LlvmOp::DsoLocalEquivalentOp(op), _) => {
                let function = symbol(ir, op.function_name(ir));
                constants.add(Compound::Spelt(format!("dso_local_equivalent {function}")))
            }
            (LlvmOp::BlockAddressOp(op), _) => self.block_address(op.block_addr(ir))?,
            (LlvmOp::GetElementPtrOp(op), _) => {
                return Ok(self.element_address(op, operands, place));
            }
            (LlvmOp::ExtractValueOp(op), &[container]) => {
                let mut path = op.position(ir).iter(ir);
                path.try_fold(container, |whole, index| {
                    constants.part(whole, index.unsigned_abs())
                })?
                .value
            }
            (LlvmOp::InsertValueOp(op), &[container, value]) => {
                let path = Vec::from_iter(op.position(ir).iter(ir).map(i64::unsigned_abs));
                if path.is_empty() {
                    value.value
                } else {
                    constants.add(Compound::Inserted {
                        container: container.value,
                        path,
                        value: value.value,
                    })
                }
            }
            (
                LlvmOp::ExtractElementOp(_)
                | LlvmOp::InsertElementOp(_)
                | LlvmOp::ShuffleVectorOp(_),
                _,
            ) => {
                return Ok(self.move_lanes(op, operands));
            }
            (
                LlvmOp::SelectOp(_),
                &[
                    Typed {
                        ty: Type::I1,
                        value,
                    },
                    if_true,
                    if_false,
                ],
            ) => match value {
                Constant::Zero => if_false.value,
                Constant::Integer(_) => if_true.value,
                _ => return Ok(None),
            },
            (LlvmOp::BitcastOp(_), &[operand]) => return Ok(self.bitcast(operand, ty, place)),
            _ => return Ok(self.each_lane(op, operands, ty, place)),
        }))
    }

    /// Folds an op that extracts, inserts or shuffles lanes.
    fn move_lanes(&mut self, op: LlvmOp, operands: &[Typed<'a>]) -> Option<Constant<'a>> {
        let ir = self.ir;
        let constants = &mut self.constants;
        let Shape::Vector {
            length,
            is_scalable: false,
            ..
        } = Shape::of(ir, operands.first()?.ty)
        else {
            return None;
        };
        let lane = |position: Typed<'a>| {
            let Shape::Integer { width } = Shape::of(ir, position.ty) else {
                return None;
            };
            constants
                .as_integer(position.value)?
                .wrap_unsigned(width)
                .to_u64()
        };
        Some(match (op, operands) {
            (LlvmOp::ExtractElementOp(_), &[source, position]) => match lane(position)? {
                lane if lane < length => constants.part(source, lane).ok()?.value,
                _ => Constant::Poison,
            },
            (LlvmOp::InsertElementOp(_), &[source, value, position]) => match lane(position)? {
                lane if lane < length => constants.add(Compound::Inserted {
                    container: source.value,
                    path: vec![lane],
                    value: value.value,
                }),
                _ => Constant::Poison,
            },
            (LlvmOp::ShuffleVectorOp(op), &[first, second]) => {
                let pick = |lane: i32| match u64::try_from(lane) {
                    Ok(lane) if lane < length => Some(constants.part(first, lane).ok()?.value),
                    Ok(lane) => Some(constants.part(second, lane - length).ok()?.value),
                    Err(_) => Some(Constant::Poison),
                };
                let lanes = op.mask(ir).iter(ir).map(pick).collect::<Option<Vec<_>>>()?;
                constants.aggregate(lanes)
            }
            _ => return None,
        })
    }

    /// Folds an op that acts on scalars, or on vectors lane by lane.
    fn each_lane(
        &mut self,
        op: LlvmOp,
        operands: &[Typed<'a>],
        ty: Type,
        place: Place,
    ) -> Option<Constant<'a>> {
        let Shape::Vector {
            length,
            element,
            is_scalable,
        } = Shape::of(self.ir, ty)
        else {
            return self.scalar(op, operands, ty, place);
        };
        if is_scalable || length > MAX_LANES {
            return None;
        }
        let mut lanes = Vec::new();
        for lane in 0..length {
            let operands = operands
                .iter()
                .map(|&operand| self.constants.part(operand, lane).ok());
            let operands = operands.collect::<Option<Vec<_>>>()?;
            lanes.push(self.scalar(op, &operands, element, place)?);
        }
        Some(self.constants.aggregate(lanes))
    }
}
