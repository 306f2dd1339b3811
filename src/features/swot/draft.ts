import type { Verification } from "../../domain/answer.js";
import type { CheckedText } from "../../domain/blocks.js";
import type { Passage } from "../../domain/ledger.js";
import type { Quadrant, SwotPoint } from "../../domain/results.js";

export const QUADRANTS = ["strengths", "weaknesses", "opportunities", "threats"] as const;

interface CheckedPoint extends SwotPoint {
  text: CheckedText;
  passages: Passage[];
}

/** A model's SWOT after the claim check. */
export interface Draft {
  points: Record<Quadrant, CheckedPoint[]>;
  verification: Verification;
  /** The sentences that the check removed, for the editor alone. */
  dropped: string[];
  model: string;
}

export interface Review {
  draft: Draft;
  /** Null when the critique could not be read. */
  score: number | null;
  feedback: string;
}

export function byQuadrant<T>(make: (quadrant: Quadrant) => T): Record<Quadrant, T> {
  return {
    strengths: make("strengths"),
    weaknesses: make("weaknesses"),
    opportunities: make("opportunities"),
    threats: make("threats"),
  };
}

export function emptyQuadrants({ points }: Draft): Quadrant[] {
  return QUADRANTS.filter((quadrant) => points[quadrant].length === 0);
}

export function isBlank(draft: Draft): boolean {
  return emptyQuadrants(draft).length === QUADRANTS.length;
}

export function draftToText({ points }: Draft): string {
  return QUADRANTS.map((quadrant) =>
    [`${quadrant}:`, ...points[quadrant].map(({ text }) => `- ${text}`)].join("\n"),
  ).join("\n");
}
