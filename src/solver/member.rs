//! The sets of candidates that the searches work on.

use multiversion::multiversion;

use super::split::{PARTS, part};
use crate::engine::{Code, mix};

/// Identifies a set and its attempts. With 128 random bits, a collision is too unlikely to matter.
pub type Key = [u64; 2];

/// A bit of [`Member::copies`] that no code has.
const NO_COPY: u8 = 63;

/// A code in the forms that make it quick to score.
#[derive(Clone, Copy)]
pub struct Member {
    pub code: Code,
    /// Five bits for each digit, which say in which slots it stands.
    slots: u64,
    /// Five bits for each digit, which say whether it occurs at least once, twice and so on.
    pub copies: u64,
    /// The indices of the bits in `copies`, padded with [`NO_COPY`].
    pub copy_indices: [u8; Code::MAX_LENGTH],
}

/// A set's members by their feedback to a guess.
pub struct Division<'a> {
    members: &'a [Member],
    part_of_member: Vec<u8>,
    /// The size of each part. The win counts as empty.
    pub sizes: [usize; PARTS],
}

impl Member {
    pub fn of(code: Code) -> Self {
        let mut member =
            Self { code, slots: 0, copies: 0, copy_indices: [NO_COPY; Code::MAX_LENGTH] };
        for (slot, &digit) in code.digits().iter().enumerate() {
            let first = usize::from(digit) * Code::MAX_LENGTH;
            let copy = first + (member.copies >> first & 0b1111).count_ones() as usize;
            member.slots |= 1 << (first + slot);
            member.copies |= 1 << copy;
            member.copy_indices[slot] = copy.to_le_bytes()[0];
        }
        member
    }

    #[inline]
    pub fn correct(&self, guess: &Self) -> usize {
        (self.copies & guess.copies).count_ones() as usize
    }

    #[inline]
    fn exact(&self, guess: &Self) -> usize {
        (self.slots & guess.slots).count_ones() as usize
    }
}

impl Division<'_> {
    pub fn part(&self, part: usize) -> Vec<Member> {
        // Writing every member and keeping only some avoids a branch that is hard to predict.
        let mut kept = vec![self.members[0]; self.sizes[part] + 1];
        let mut count = 0;
        for (member, &own_part) in self.members.iter().zip(&self.part_of_member) {
            kept[count] = *member;
            count += usize::from(usize::from(own_part) == part);
        }
        kept.truncate(count);
        kept
    }
}

pub fn key(members: &[Member], attempts: usize) -> Key {
    members.iter().fold([attempts as u64, 0], |[first, second], member| {
        [first ^ mix(member.slots), second ^ mix(!member.slots)]
    })
}

#[multiversion(targets("x86_64+popcnt"))]
pub fn divide(members: &[Member], guess: Code) -> Division<'_> {
    let length = guess.digits().len();
    let guess = Member::of(guess);
    let mut part_of_member = vec![0; members.len()];
    let mut sizes = [0; PARTS];
    for (member, own_part) in members.iter().zip(&mut part_of_member) {
        let part = part(member.correct(&guess), member.exact(&guess));
        sizes[part] += 1;
        *own_part = part.to_le_bytes()[0];
    }
    sizes[part(length, length)] = 0;
    Division { members, part_of_member, sizes }
}

/// How many parts `guess`, which is one of the members, splits the others into.
#[multiversion(targets("x86_64+bmi2+popcnt", "x86_64+popcnt"))]
pub fn parts_by_member(members: &[Member], guess: &Member) -> usize {
    let mut seen = 0u64;
    for member in members {
        seen |= 1 << (8 * member.correct(guess) + member.exact(guess));
    }
    seen.count_ones() as usize - 1
}
