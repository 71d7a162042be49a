// What a Python program finds open, and in its folder.
import type { PyodideAPI } from "pyodide";

import type { Input } from "../host/protocol.ts";
import { Ended, type Recording } from "./capture.ts";

/** The part of Emscripten's file system that is used here. */
interface FileSystem {
  streams: (object | null)[];
  open(path: string, flags: string): object;
  close(stream: object): void;
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: object): void;
  mkdev(path: string, device: number): void;
  readdir(path: string): string[];
  unlink(path: string): void;
  rmdir(path: string): void;
  isDir(mode: number): boolean;
  lstat(path: string): { mode: number };
  chdir(path: string): void;
  cwd(): string;
  writeFile(path: string, data: string | Uint8Array): void;
  readFile(path: string, options: { encoding: "utf8" }): string;
}

export class PythonFiles {
  private readonly system: FileSystem;
  private readonly folder: string;
  private readonly fileDevice: number;
  private devices = 0;
  private recording: Recording | undefined;

  constructor(pyodide: PyodideAPI) {
    this.system = pyodide.FS as unknown as FileSystem;
    this.folder = this.system.cwd();
    this.fileDevice = this.device((bytes) => this.recording?.file.write(bytes));
    const devices: Record<string, (bytes: Uint8Array) => void> = {
      "/dev/out": (bytes) => this.recording?.stdout.write(bytes),
      "/dev/err": (bytes) => this.recording?.stderr.write(bytes),
      "/dev/exit": (bytes) => {
        const status = new TextDecoder().decode(bytes).replace("True", "1");
        throw new Ended(/^-?\d+$/.test(status) ? { exited: Number(status) & 255 } : { lacks: status });
      },
    };
    for (const [path, write] of Object.entries(devices)) this.system.mkdev(path, this.device(write));
  }

  write(path: string, data: string | Uint8Array): void {
    this.system.writeFile(path, data);
  }

  read(path: string): string {
    return this.system.readFile(path, { encoding: "utf8" });
  }

  /** Undoes what the last run did, and opens descriptors 0, 1 and 2 for the next. */
  open({ text: input, order }: Input, recording: Recording): void {
    const { system } = this;
    this.recording = recording;
    for (const stream of system.streams) if (stream) system.close(stream);
    this.empty(this.folder);
    system.chdir(this.folder);
    system.writeFile("/tmp/input", input);
    if (recording.conditions.hasLocalFile) system.writeFile(recording.conditions.localInput, input);
    if (order !== null) system.writeFile(recording.conditions.orderFile, order);
    system.mkdev(recording.conditions.localOutput, this.fileDevice);
    system.open("/tmp/input", "r");
    system.open("/dev/out", "w");
    system.open("/dev/err", "w");
  }

  private empty(folder: string): void {
    for (const name of this.system.readdir(folder).filter((name) => name !== "." && name !== "..")) {
      const path = `${folder}/${name}`;
      if (this.system.isDir(this.system.lstat(path).mode)) {
        this.empty(path);
        this.system.rmdir(path);
      } else {
        this.system.unlink(path);
      }
    }
  }

  private device(write: (bytes: Uint8Array) => void): number {
    const device = this.system.makedev(100, this.devices++);
    this.system.registerDevice(device, {
      llseek: () => 0,
      write(_stream: object, heap: Int8Array, at: number, length: number) {
        write(new Uint8Array(heap.buffer, heap.byteOffset + at, length));
        return length;
      },
    });
    return device;
  }
}
