//! An assignment as a pupil sees it: one item at a time, then the result.

mod card;
mod hand_in;
mod on_platform;
mod page;
mod restart;
mod result;
mod whose;
mod work;

pub use on_platform::OnPlatform;
pub use page::AssignmentPage;
pub use result::ResultPage;
