use fake::{Fake, Faker};

use crate::OrderId;

recipe!("fake");

#[test]
fn each_fake_order_gets_a_new_id() {
    let fake = || Faker.fake::<Order>().id;
    let ids = [OrderId::generate(), fake(), fake(), OrderId::generate()];
    assert!(
        ids.is_sorted_by(|earlier, later| earlier < later),
        "{ids:?}"
    );
}
