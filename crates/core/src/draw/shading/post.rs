//! Shading all that lies beneath. What that is, is known only once the picture is sorted. So a post-process is recorded
//! as a marker, which is ordered as any quad is, and is carried out when its picture or its layer is complete.

use super::chain::Chain;
use crate::base::{Color, IRect, Rect};
use crate::draw::list::Form;
use crate::draw::{DrawList, State, Tag};
use crate::renderer::Blend;

impl DrawList {
    /// Carries out the markers among the quads from `start` on, which are in order and may cover all of `whole`.
    pub(crate) fn carry_out_post_processes(&mut self, start: usize, whole: Rect) {
        while self.post_processes.iter().any(Option::is_some)
            && let Some((index, chain)) = self.take_first_marker(start)
        {
            let later_quads = self.quads.split_off(index + 1);
            let later_tags = self.tags.split_off(index + 1);
            self.shade_beneath_marker(start, chain, whole);
            self.quads.extend(later_quads);
            self.tags.extend(later_tags);
        }
    }

    fn take_first_marker(&mut self, start: usize) -> Option<(usize, Chain)> {
        (start..self.tags.len()).find_map(|index| match self.states[self.tags[index].state as usize].form {
            Form::PostProcess(number) => Some((index, self.post_processes[number as usize].take()?)),
            _ => None,
        })
    }

    /// The marker is the last quad.
    fn shade_beneath_marker(&mut self, start: usize, chain: Chain, whole: Rect) {
        let (Some(marker), Some(marker_tag)) = (self.quads.pop(), self.tags.pop()) else { return };
        let marker_state = State { form: Form::Quads, ..self.states[marker_tag.state as usize] };
        let is_opaque = self.background.a == 255;
        // One that shows through stays behind, or it would be there twice.
        let background = if is_opaque { self.background } else { Color::TRANSPARENT };
        let contents = self.take_from(start, background);
        let foot = contents.foot;
        let Some(beneath) = self.add_fine_layer(contents, None, whole) else { return };
        let laid = self.layers.all[beneath].quad();
        let tag = |image: u32, state: u32| Tag { image, state, foot, z: marker_tag.z };

        // The result takes the place of what is beneath it, unless it is faded, blended or has holes: then it lies over that.
        let area = marker_state.clip.intersection(whole);
        let replaces = marker.tint == [255; 4] && marker_state.blend == Blend::Alpha && !chain.may_discard();
        let kept = if replaces {
            around(area, whole)
        } else {
            [whole, Rect::default(), Rect::default(), Rect::default()]
        };
        for clip in kept.into_iter().filter(|clip| clip.size.min_element() > 0.0) {
            let state = self.state_slot(State::plain(clip));
            self.quads.push(laid);
            self.tags.push(tag(Tag::LAYER | beneath as u32, state));
        }

        let Some(mut last) = self.run_chain(chain, beneath, laid.dest) else { return };
        let state = self.state_slot(State { shading: last.shading, ..marker_state });
        last.quad.tint = marker.tint;
        self.quads.push(last.quad);
        self.tags.push(tag(last.tag(state).image, state));
    }

    /// The whole canvas.
    pub(in crate::draw) fn bounds(&self) -> Rect {
        IRect::from_size(self.size()).as_rect()
    }
}

/// The parts of `whole` that are above, below, left of and right of an area inside it.
fn around(area: Rect, whole: Rect) -> [Rect; 4] {
    [
        Rect::between(whole.min, whole.max().with_y(area.min.y)),
        Rect::between(whole.min.with_y(area.max().y), whole.max()),
        Rect::between(area.min.with_x(whole.min.x), area.max().with_x(area.min.x)),
        Rect::between(area.min.with_x(area.max().x), area.max().with_x(whole.max().x)),
    ]
}
