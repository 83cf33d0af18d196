//! A job in SeaORM's entities, for each type that carries an ID, on tables that SeaORM makes.

macro_rules! entity_job {
    ($name:ident, $store:literal) => {
        mod $name {
            use support::{Outcome, PAGE, Scratch, Server};
            use sea_orm::ActiveValue::Set;
            use sea_orm::entity::prelude::*;
            use sea_orm::{IntoActiveModel, QueryOrder, QuerySelect, Schema};
            use typed_ulid::{TypedId, Ulid};

            use crate::ids::{LineId, Subject};
            use crate::with_sea_orm::SeaOrm;

            #[derive(TypedId)]
            #[typed_id(prefix = "cus", store = $store, format = "uuid", sea_orm)]
            pub struct CustomerId(Ulid);

            #[derive(TypedId)]
            #[typed_id(prefix = "ord", store = $store, sea_orm)]
            pub struct OrderId(Ulid);

            mod customer {
                use sea_orm::entity::prelude::*;

                #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
                #[sea_orm(table_name = "customers")]
                pub struct Model {
                    #[sea_orm(primary_key, auto_increment = false)]
                    pub id: super::CustomerId,
                }

                #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
                pub enum Relation {
                    #[sea_orm(has_many = "super::Entity")]
                    Orders,
                }

                impl Related<super::Entity> for Entity {
                    fn to() -> RelationDef {
                        Relation::Orders.def()
                    }
                }

                impl ActiveModelBehavior for ActiveModel {}
            }

            #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
            #[sea_orm(table_name = "orders")]
            pub struct Model {
                #[sea_orm(primary_key, auto_increment = false)]
                pub id: OrderId,
                pub customer_id: Option<CustomerId>,
                pub subject: Subject,
            }

            #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
            pub enum Relation {
                #[sea_orm(belongs_to = "customer::Entity", from = "Column::CustomerId", to = "customer::Column::Id")]
                Customer,
            }

            impl Related<customer::Entity> for Entity {
                fn to() -> RelationDef {
                    Relation::Customer.def()
                }
            }

            impl ActiveModelBehavior for ActiveModel {}

            #[derive(DeriveIntoActiveModel)]
            struct NewOrder {
                id: OrderId,
                subject: Subject,
            }

            support::test_on!(runs: Sqlite | Postgres | Mariadb | Mysql => run);

            fn run(server: Server) {
                let database = Scratch::with::<SeaOrm>(server, "");
                let client: SeaOrm = database.open();
                let backend = client.db.get_database_backend();
                let schema = Schema::new(backend);
                for table in [schema.create_table_from_entity(customer::Entity), schema.create_table_from_entity(Entity)] {
                    database.run(&backend.build(&table).to_string());
                }
                client.runtime.block_on(work(&client.db)).unwrap();
            }

            async fn work(db: &DatabaseConnection) -> Outcome<()> {
                let shop = support::Shop::<CustomerId, OrderId>::generate();
                let order = |&(id, customer_id)| Model { id, customer_id, subject: LineId::generate().into() };
                let (ids, orders) = (shop.ids(), shop.orders.iter().map(order).collect::<Vec<Model>>());

                for id in shop.customers {
                    let inserted = customer::Entity::insert(customer::ActiveModel { id: Set(id) }).exec(db).await?;
                    assert_eq!(inserted.last_insert_id, id);
                }
                let rest = orders[1..].iter().rev().cloned().map(Model::into_active_model);
                Entity::insert_many(rest).exec(db).await?;
                let first = NewOrder { id: ids[0], subject: orders[0].subject }.into_active_model();
                let mut first = first.insert(db).await?.into_active_model();
                first.customer_id = Set(orders[0].customer_id);
                assert_eq!(first.update(db).await?, orders[0]);

                let in_order = Entity::find().order_by_asc(Column::Id);
                assert_eq!(in_order.clone().all(db).await?, orders);
                assert_eq!(Entity::find_by_id(ids[7]).one(db).await?.as_ref(), orders.get(7));
                let chosen = sea_orm::Condition::any().add(Column::Id.is_in([ids[9], OrderId::generate()])).add(Column::Subject.eq(orders[3].subject));
                let found = in_order.clone().filter(chosen).select_only().column(Column::Id);
                assert_eq!(found.into_tuple::<OrderId>().all(db).await?, [ids[3], ids[9]]);

                let joined = in_order.find_also_related(customer::Entity).all(db).await?;
                let joined = joined.into_iter().map(|(order, customer)| (order.id, customer.map(|found| found.id)));
                assert_eq!(joined.collect::<Vec<_>>(), shop.orders);

                let customers = shop.customers.map(|id| customer::Model { id }).to_vec();
                let loaded = customers.load_many(Entity::find().order_by_asc(Column::Id), db).await?;
                let related = customers[1].find_related(Entity).order_by_asc(Column::Id).all(db).await?;
                assert_eq!(loaded[1], related);
                assert!(related.iter().map(|order| order.id).eq(shop.orders_of(Some(customers[1].id))));

                let bounds = shop.millisecond();
                for (after, page) in [(bounds.start, 1..PAGE + 1), (ids[PAGE], PAGE + 1..PAGE + 2)] {
                    let mut cursor = Entity::find().cursor_by(Column::Id);
                    assert_eq!(cursor.after(after).before(bounds.end).first(PAGE as u64).all(db).await?, orders[page]);
                }
                assert_eq!(Entity::delete_by_id(ids[5]).exec(db).await?.rows_affected, 1);
                Ok(())
            }
        }
    };
}

entity_job!(native, "native");
entity_job!(bytes, "bytes");
entity_job!(text, "text");
