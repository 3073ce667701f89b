import { createCanvas, loadImage } from '@napi-rs/canvas';
import { GifReader } from 'omggif';

/** What a viewer shows after each frame. */
export function* gifFrames(gif) {
  const reader = new GifReader(gif);
  const { width, height } = reader;
  const data = new Uint8Array(width * height * 4);
  for (let frame = 0; frame < reader.numFrames(); frame++) {
    reader.decodeAndBlitFrameRGBA(frame, data);
    yield { width, height, data, patch: reader.frameInfo(frame) };
  }
}

export async function pngPixels(png) {
  const image = await loadImage(png);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}
