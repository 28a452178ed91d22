use std::cell::OnceCell;

use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioContext, AudioContextState, AudioNode, AudioScheduledSourceNode, OscillatorType,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    /// A move that wins a point.
    Point,
    Refusal,
    /// The keyboard has reached the edge of a grid.
    Edge,
    Miss,
    Hit,
    Sinking,
    Win,
    /// A draw, or the computer's win over a person.
    End,
    LowTime,
    /// One of a clock's last seconds.
    Tick,
}

#[derive(Clone, Copy)]
enum Timbre {
    Pure,
    Soft,
    Buzz,
    /// Noise, for which the pitch is the highest let through.
    Rush,
}

/// Timbre, start and length in milliseconds, first and last pitch in hertz, loudness in percent.
type Note = (Timbre, u16, u16, u16, u16, u8);

impl Sound {
    fn notes(self) -> &'static [Note] {
        use Timbre::{Buzz, Pure, Rush, Soft};
        match self {
            Self::Move => &[(Soft, 0, 70, 520, 380, 16), (Rush, 0, 60, 5000, 2500, 6)],
            Self::Point => &[(Soft, 0, 70, 660, 660, 16), (Soft, 60, 130, 880, 880, 16)],
            Self::Refusal => &[(Buzz, 0, 90, 170, 160, 7), (Buzz, 110, 130, 140, 130, 7)],
            Self::Edge => &[(Pure, 0, 50, 200, 160, 14)],
            Self::Miss => &[(Pure, 0, 120, 380, 760, 12), (Rush, 30, 220, 2400, 700, 8)],
            Self::Hit => &[(Soft, 0, 260, 150, 50, 36), (Rush, 0, 320, 1800, 150, 36)],
            Self::Sinking => &[
                (Rush, 0, 800, 1800, 80, 42),
                (Soft, 0, 300, 150, 50, 36),
                (Soft, 220, 650, 330, 70, 20),
            ],
            Self::Win => &[
                (Soft, 0, 150, 523, 523, 18),
                (Soft, 110, 150, 659, 659, 18),
                (Soft, 220, 150, 784, 784, 18),
                (Soft, 330, 480, 1047, 1047, 18),
            ],
            Self::End => &[(Soft, 0, 220, 440, 440, 16), (Soft, 190, 420, 330, 330, 16)],
            Self::LowTime => &[(Pure, 0, 110, 988, 988, 18), (Pure, 170, 110, 988, 988, 18)],
            Self::Tick => &[(Pure, 0, 35, 1319, 1200, 12)],
        }
    }
}

/// Makes sounds with Web Audio, where there is any. A game goes on just the same without.
#[derive(Default)]
pub struct Speaker(OnceCell<Option<AudioContext>>);

impl Speaker {
    pub fn is_open(&self) -> bool {
        self.0.get().is_some()
    }

    /// Browsers let audio start only after a gesture, and Safari only during one.
    fn wake(&self) -> Option<&AudioContext> {
        let activation = window().navigator().user_activation();
        if !activation.is_undefined() && !activation.has_been_active() {
            return None;
        }
        let context = self.0.get_or_init(|| AudioContext::new().ok()).as_ref()?;
        if context.state() != AudioContextState::Running
            && let Ok(resuming) = context.resume()
        {
            spawn_local(async move { drop(resuming.await) });
        }
        Some(context)
    }

    pub fn get_ready(&self) {
        self.wake();
    }

    pub fn play(&self, sound: Sound) {
        if let Some(context) = self.wake() {
            let _ = sound.notes().iter().try_for_each(|&note| play_note(context, note));
        }
    }
}

fn play_note(
    context: &AudioContext,
    (timbre, start, length, from, to, loudness): Note,
) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(start) / 1000.0;
    let end = start + f64::from(length) / 1000.0;
    let (source, output, pitch): (AudioScheduledSourceNode, AudioNode, _) =
        if let Timbre::Rush = timbre {
            let (noise, filter) = (noise(context)?, context.create_biquad_filter()?);
            noise.connect_with_audio_node(&filter)?;
            (noise, filter.clone().into(), filter.frequency())
        } else {
            let tone = context.create_oscillator()?;
            tone.set_type(match timbre {
                Timbre::Buzz => OscillatorType::Square,
                Timbre::Soft => OscillatorType::Triangle,
                Timbre::Pure | Timbre::Rush => OscillatorType::Sine,
            });
            (tone.clone().into(), tone.clone().into(), tone.frequency())
        };
    pitch
        .set_value_at_time(from.into(), start)?
        .exponential_ramp_to_value_at_time(to.into(), end)?;
    let envelope = context.create_gain()?;
    envelope
        .gain()
        .set_value_at_time(0.0, start)?
        .linear_ramp_to_value_at_time(f32::from(loudness) / 100.0, start + 0.005)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    output.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    source.start_with_when(start)?;
    source.stop_with_when(end)
}

fn noise(context: &AudioContext) -> Result<AudioScheduledSourceNode, JsValue> {
    const SAMPLES: u32 = 4000;
    const SAMPLE_RATE: f32 = 11_025.0;
    let mut state = 1_i32;
    let samples: Vec<f32> = (0..SAMPLES)
        .map(|_| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            state as f32 / i32::MAX as f32
        })
        .collect();
    let buffer = context.create_buffer(1, SAMPLES, SAMPLE_RATE)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.set_loop(true);
    Ok(source.into())
}
