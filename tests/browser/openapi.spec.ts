import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "./support/fixtures";

test("the description is valid by OpenAPI's own schema", async ({ server }) => {
  const description = await (await fetch(`${server.url}/api/openapi.json`)).json();
  const validator = new Validator();
  expect(await validator.validate(description)).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");

  delete description.paths["/api/rooms"].post.responses["201"].description;
  expect((await new Validator().validate(description)).valid).toBe(false);
});
