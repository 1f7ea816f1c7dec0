//! The rectangle round a drawing.

/// The least and greatest X and Y of some points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub least: [f64; 2],
    pub most: [f64; 2],
}

impl Frame {
    pub fn around(points: impl IntoIterator<Item = [f64; 2]>) -> Self {
        let nothing = Self { least: [f64::MAX; 2], most: [f64::MIN; 2] };
        points.into_iter().fold(nothing, |frame, point| Self {
            least: [0, 1].map(|axis| frame.least[axis].min(point[axis])),
            most: [0, 1].map(|axis| frame.most[axis].max(point[axis])),
        })
    }

    pub fn width(self) -> f64 {
        self.most[0] - self.least[0]
    }

    pub fn height(self) -> f64 {
        self.most[1] - self.least[1]
    }
}
