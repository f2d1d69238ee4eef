const STRETCH_CHARACTERS = 32_000;

/** Gathers a long text as bytes. Its thousands of small strings would keep the garbage collector busy. */
export class TextBytes {
  characters = 0;
  private readonly stretches: Buffer[] = [];
  private latest = '';

  add(text: string): void {
    this.characters += text.length;
    this.latest += text;
    if (this.latest.length < STRETCH_CHARACTERS) return;
    this.stretches.push(Buffer.from(this.latest));
    this.latest = '';
  }

  bytes(): Buffer {
    return Buffer.concat([...this.stretches, Buffer.from(this.latest)]);
  }
}
