//! A rack of disks, each with its bits.

use yew::prelude::*;

use super::hands::Hands;
use crate::board::view::bits;
use crate::board::{Bits, Cells};
use crate::controls::text::t;
use crate::controls::{Icon, icon};
use crate::course::attempt::Response;
use crate::course::experiments::disks::{COLUMNS, DISKS, Disks, Role, SPARE, column_number};
use crate::text::msg;
use crate::variants::Layer;

/// `pointed_at` is the column that a reply speaks of.
pub fn rack(hands: &Hands, disks: &Disks, pointed_at: u64) -> Html {
    let text = hands.text;
    let layer = if disks.is_proved { Layer::Pairs } else { Layer::Bits };
    let bits = Bits { singled_out: pointed_at, ..Bits::new(&disks.shown(), COLUMNS, layer) };
    let row = |disk: usize| {
        let name =
            if disk == SPARE { msg!("disks-spare") } else { msg!("disks-disk", number = disk + 1) };
        let is_blank = disks.blank == Some(disk);
        let is_broken = is_blank && disks.role == Role::Rebuild && !disks.is_proved;
        let face = html! {
            <>{icon(if is_broken { Icon::BrokenDisk } else { Icon::Disk })}<span>{text.say(&name)}</span></>
        };
        let digits = match hands.send.filter(|_| is_blank) {
            Some(send) => {
                let name = |bundle| msg!("disks-bit", column = column_number(bundle));
                let on_set = send.reform(|(bundle, is_one)| Response::Set(bundle, is_one));
                bits::answer_row(text, &bits.row(disk).unknown_in(disks.unanswered), &name, &on_set)
            }
            None => bits::row(text, &Cells { description: None, ..bits.row(disk) }),
        };
        html! {
            <div class={classes!("row", (disk == SPARE).then_some("spare"), is_broken.then_some("broken"))}>
                if disks.role == Role::Rebuild {
                    <button type="button" class="button disk" aria-label={t!(text, "disks-break", disk = name.clone())}
                        onclick={hands.touching(disk)}>{face}</button>
                } else {
                    <span class="disk">{face}</span>
                }
                {digits}
            </div>
        }
    };
    html! { <div class="rack" ~style={format!("--columns:{}", bits.bundles.len())}>{for (0..DISKS).map(row)}</div> }
}
