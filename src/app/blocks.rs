//! Whom each person has blocked.

use std::sync::Arc;

use super::{Deps, Error, Result};
use crate::model::{
    UserId,
    blocks::{Approach, Blocks},
};

pub struct BlockLists {
    deps: Arc<Deps>,
}

impl BlockLists {
    pub(super) fn new(deps: Arc<Deps>) -> Self {
        Self { deps }
    }

    pub async fn of(&self, user: UserId) -> Result<Blocks> {
        Ok(self.deps.store.blocks(user).await?)
    }

    pub async fn stops(&self, approach: Approach) -> Result<bool> {
        Ok(self.deps.store.is_blocked(approach).await?)
    }

    /// `None` is everyone.
    pub async fn block(&self, user: UserId, target: Option<UserId>) -> Result<()> {
        if target == Some(user) {
            return Err(Error::BlockYourself);
        }
        let block = self.deps.store.block(user, target, self.deps.now());
        self.deps.write(block).await?.then_some(()).ok_or(Error::TooManyBlocks)
    }

    pub async fn unblock(&self, user: UserId, target: Option<UserId>) -> Result<()> {
        self.deps.write(self.deps.store.unblock(user, target)).await
    }
}
