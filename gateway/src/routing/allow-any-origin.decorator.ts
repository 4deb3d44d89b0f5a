import { Header } from '@nestjs/common';

/** For what a tool on another site reads, such as a badge's verifier or a schema's viewer. */
export const AllowAnyOrigin = () => Header('access-control-allow-origin', '*');
