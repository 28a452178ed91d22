/// Where the points of a line chart fall, in a picture of [`Plot::WIDTH`] by [`Plot::HEIGHT`].
#[derive(Clone, Copy)]
pub struct Plot {
    /// The step at the right edge. The left has step 0.
    pub last_step: usize,
    /// The value at the top edge. The bottom has 0.
    pub top: u32,
}

impl Plot {
    pub const WIDTH: usize = 600;
    pub const HEIGHT: usize = 170;
    const MARGIN: usize = 12;

    pub fn view_box() -> String {
        format!("0 0 {} {}", Self::WIDTH, Self::HEIGHT)
    }

    pub fn x(self, step: usize) -> usize {
        Self::MARGIN + step * (Self::WIDTH - 2 * Self::MARGIN) / self.last_step.max(1)
    }

    pub fn y(self, value: u32) -> usize {
        let rise = value.min(self.top) as usize * (Self::HEIGHT - 2 * Self::MARGIN);
        Self::HEIGHT - Self::MARGIN - rise / self.top.max(1) as usize
    }

    /// The outline of a line through some points.
    pub fn line(self, points: &[(usize, u32)]) -> String {
        let commands = std::iter::once('M').chain(std::iter::repeat('L'));
        let to = |(command, &(step, value))| format!("{command}{} {}", self.x(step), self.y(value));
        commands.zip(points).map(to).collect()
    }

    /// And of a dot at each.
    pub fn dots(self, points: &[(usize, u32)]) -> String {
        points.iter().map(|&point| self.line(&[point]) + "h.1").collect()
    }
}
