// The page's copy of src/platform/browser/protocol.rs, which says what each message means.

type PageEvent =
  | ({ is: "Start"; entropy: number } & Record<Trait, boolean>)
  | { is: "Size"; width: number; height: number; point: number }
  | { is: "Frame"; now: number; heard: number; pads: Pad[] }
  | { is: "Idle" | "MouseUp" | "Hidden" | "Back" | "Copied" }
  | ({ is: "KeyDown"; id: number; code: string; key: string; repeat: boolean } & Modifiers)
  | { is: "KeyUp"; id: number }
  | { is: "Mouse"; x: number; y: number; down?: number }
  | { is: "Wheel"; pixels: number; now: number }
  | { is: "Finger"; id: number; phase: FingerPhase; x: number; y: number }
  | { is: "Focus"; focused: boolean }
  | { is: "FullScreen"; on: boolean }
  | { is: "Files"; names: string[]; chosen: boolean }
  | { is: "Pasted"; text: string }
  | { is: "Link"; fragment: string }
  | { is: "Refused"; cause: string };

type Trait = "has_full_screen" | "has_touch" | "may_lose_saves" | "wants_less_motion";
type Modifiers = { control: boolean; shift: boolean; alt: boolean };
type Pad = { id: number; is_standard: boolean; buttons: boolean[]; axes: number[] };
type FingerPhase = "Down" | "Moved" | "Up" | "Lost";
type CallError = "Missing" | "Held" | "Full" | "Refused";
type Bytes = Uint8Array<ArrayBuffer>;
type Drawing = Record<"x" | "y" | "width" | "height" | "scale" | "scanline" | "shade", number>;

/** A call's bytes are the module's own memory, and last only as long as the call. */
interface Calls {
  Read(call: { path: string }): Bytes;
  Stamp(call: { path: string }): [revision: number, length: number];
  List(): string[];
  Write(call: { path: string }, bytes: Bytes): void;
  Remove(call: { path: string }): void;
  Persist(): void;
  Lock(call: { path: string }): void;
  Unlock(call: { path: string }): void;
  Today(): [year: number, month: number, day: number];
  Copy(call: { text: string }): void;
  Paste(): void;
  ChooseFiles(): void;
  Download(call: { name: string }, bytes: Bytes): void;
  FullScreen(call: { on: boolean }): void;
  Work(): void;
  Unsaved(call: { unsaved: boolean }): void;
  CanGoBack(call: { can: boolean }): void;
  KeepAwake(call: { on: boolean }): void;
  Draw(call: Drawing, bytes: Bytes): void;
  OwnShortcuts(call: { letters: string }): void;
  Icon(call: { side: number }, bytes: Bytes): void;
  Sound(call: object, bytes: Bytes): void;
  Crash(call: { cause: string }): void;
}

interface Exports {
  memory: WebAssembly.Memory;
  report(length: number): void;
  order(length: number): void;
  mix(count: number, heardAt: number): void;
}

// What an audio worklet has in scope.
declare const currentTime: number;
declare class AudioWorkletProcessor {
  port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;
