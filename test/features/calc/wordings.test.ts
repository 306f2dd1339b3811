import { it } from "vitest";
import { expectReading, wordingsIn } from "../wordings.js";

it.each(wordingsIn(new URL("questions/", import.meta.url)))("reads %s as %s", expectReading);
