//! The markers for Rust traits and values, and for enums over a dialect.

#![allow(unnameable_types, reason = "a test exports nothing")]

use opdef_ir::{Context, Ir};

#[opdef_macros::dialect]
mod base {
    /// An address, under another name in text.
    #[value]
    #[text("ip")]
    type Address = std::net::Ipv4Addr;

    /// An op that reaches a host.
    #[interface(op)]
    trait Remote {
        /// The last byte of the host's address.
        fn host(&self, ir: &opdef_ir::Ir) -> u8;
    }

    #[op]
    struct WaitOp;
}

#[opdef_macros::dialect(uses(super::base))]
mod net {
    #[variants(op in base)]
    #[closed]
    enum BaseOp {}

    #[op]
    #[implements(base::Remote)]
    struct PingOp {
        address: base::Address,
    }

    impl super::base::Remote for PingOp {
        fn host(&self, ir: &opdef_ir::Ir) -> u8 {
            self.address(ir).value(ir).octets()[3]
        }
    }
}

#[test]
fn a_dialect_uses_the_traits_and_values_of_another() {
    let context = Context::builder().dialect(net::DIALECT).build().unwrap();
    let text = r#"
        "net.ping"() <{address = #base.ip<"192.0.2.7">}> : () -> ()
        "base.wait"() : () -> ()"#;
    let ir = &Ir::parse(&context, text).unwrap();
    let remotes = ir.walk_as::<base::DynRemote>(ir.root());
    let hosts = Vec::from_iter(remotes.map(|remote| remote.with(|op| op.host(ir))));
    assert_eq!(hosts, [7]);
    assert_eq!(ir.walk_as::<net::BaseOp>(ir.root()).count(), 1);
}
